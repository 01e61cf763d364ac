fcm_library(workspace PUBLIC fcm_masking fcm_privacy PRIVATE PkgConfig::sodium)
fcm_embed(fcm_workspace schema)
