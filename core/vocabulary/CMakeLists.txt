fcm_library(vocabulary PUBLIC fcm_base PRIVATE PkgConfig::sodium)
fcm_embed(fcm_vocabulary vocabulary)
