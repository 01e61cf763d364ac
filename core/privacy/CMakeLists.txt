find_package(Eigen3 REQUIRED)
find_package(OpenSSL REQUIRED)
pkg_check_modules(mpfr REQUIRED IMPORTED_TARGET mpfr)
fcm_library(privacy fcm_base PRIVATE Eigen3::Eigen OpenSSL::Crypto PkgConfig::mpfr PkgConfig::sodium)

# Fused multiply-adds would make seeded noise differ between processors, and errno stops sqrt from vectorising.
set_source_files_properties(box_muller.cpp rounded_gaussian.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-ffp-contract=off;-fno-math-errno" SKIP_PRECOMPILE_HEADERS ON)
