find_package(pugixml REQUIRED)
pkg_check_modules(freexl REQUIRED IMPORTED_TARGET freexl)
fcm_library(records PUBLIC fcm_base PRIVATE pugixml::pugixml PkgConfig::freexl)
fcm_embed(fcm_records demo)
