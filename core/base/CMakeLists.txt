find_package(QuaZip-Qt6 REQUIRED)
find_package(ZLIB REQUIRED)
fcm_library(base PUBLIC Qt6::Core PRIVATE QuaZip::QuaZip ZLIB::ZLIB PkgConfig::sodium)
