# LibTorch is loaded with this module, and only once a tagger is.
add_library(fedclimask_tagger MODULE network/torch_bert.cpp)
fcm_link_torch(fedclimask_tagger)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(fcm_tagger STATIC ${sources})
target_link_libraries(fcm_tagger PUBLIC fcm_annotation fcm_learning_io)
target_precompile_headers(fcm_tagger REUSE_FROM fcm_core_headers)
add_dependencies(fcm_tagger fedclimask_tagger)
