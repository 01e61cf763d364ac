find_package(tomlplusplus REQUIRED)
find_package(Protobuf CONFIG REQUIRED)
fcm_library(federation PUBLIC fcm_learning fcm_context fcm_trials nlohmann_json::nlohmann_json
  PRIVATE tomlplusplus::tomlplusplus PkgConfig::sodium protobuf::libprotobuf)

set(stubs ${CMAKE_CURRENT_BINARY_DIR}/messages.pb.cc)
add_custom_command(OUTPUT ${stubs} DEPENDS protocol/messages.proto
  COMMAND protobuf::protoc --cpp_out=. -I ${CMAKE_CURRENT_SOURCE_DIR}/protocol messages.proto)
fcm_generated_sources(fcm_federation ${stubs} USED_BY protocol/messages.cpp)
