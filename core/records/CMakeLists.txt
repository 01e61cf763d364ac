find_package(pugixml REQUIRED)
find_package(DCMTK CONFIG REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(PNG REQUIRED)
find_package(libjpeg-turbo REQUIRED)
fcm_library(records PUBLIC fcm_base
  PRIVATE pugixml::pugixml LibXml2::LibXml2 DCMTK::dcmjpeg DCMTK::dcmjpls PNG::PNG libjpeg-turbo::turbojpeg)
fcm_embed(fcm_records chart)
fcm_embed(fcm_records demo)
