fcm_library(workspace PUBLIC fcm_masking fcm_federation PRIVATE PkgConfig::sodium)
fcm_embed(fcm_workspace schema)
