fcm_library(workspace PUBLIC fcm_trials fcm_federation PRIVATE PkgConfig::sodium)
fcm_embed(fcm_workspace schema)
