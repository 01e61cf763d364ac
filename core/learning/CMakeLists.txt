add_subdirectory(engine)
add_subdirectory(io)
add_subdirectory(tagger)
add_subdirectory(encoder)

find_package(Eigen3 REQUIRED)
# Not fcm_library, which would take in the folders below that use LibTorch.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(fcm_learning STATIC ${sources} engine/image_model.cpp)
target_link_libraries(fcm_learning PUBLIC fcm_options fcm_learning_io fcm_masking fcm_privacy PRIVATE Eigen3::Eigen)
target_precompile_headers(fcm_learning REUSE_FROM fcm_core_headers)
add_dependencies(fcm_learning fedclimask_engine)
