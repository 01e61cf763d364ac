find_package(Eigen3 REQUIRED)
find_package(OpenSSL REQUIRED)
fcm_library(privacy fcm_base PRIVATE Eigen3::Eigen OpenSSL::Crypto)

# Fused multiply-adds would make seeded noise differ between processors, and errno stops sqrt from vectorising.
set_source_files_properties(box_muller.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-ffp-contract=off;-fno-math-errno" SKIP_PRECOMPILE_HEADERS ON)
