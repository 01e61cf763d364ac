fcm_library(vocabulary PUBLIC fcm_base PRIVATE fcm_records PkgConfig::sodium)
fcm_embed(fcm_vocabulary vocabulary)
