find_package(SQLite3 REQUIRED)
fcm_library(workspace PUBLIC fcm_masking fcm_privacy PRIVATE SQLite3::SQLite3 PkgConfig::sodium)
fcm_embed(fcm_workspace schema)
