find_package(pugixml REQUIRED)
fcm_library(records PUBLIC fcm_base PRIVATE pugixml::pugixml)
fcm_embed(fcm_records demo)
