find_package(QuaZip-Qt6 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
fcm_library(base PUBLIC Qt6::Core PRIVATE QuaZip::QuaZip SQLite3::SQLite3 ZLIB::ZLIB PkgConfig::sodium)
