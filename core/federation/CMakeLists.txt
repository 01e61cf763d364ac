find_package(tomlplusplus REQUIRED)
fcm_library(federation PUBLIC fcm_learning fcm_context nlohmann_json::nlohmann_json
  PRIVATE tomlplusplus::tomlplusplus PkgConfig::sodium)
