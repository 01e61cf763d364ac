find_package(OpenSSL REQUIRED)
find_package(Protobuf CONFIG REQUIRED)
find_package(gRPC CONFIG REQUIRED)

# gRPC's headers are slow to compile, so they stay in transport/, behind headers that do not include them.
fcm_library(network PUBLIC fcm_federation PRIVATE OpenSSL::Crypto Qt6::Network gRPC::grpc++)
set(stubs ${CMAKE_CURRENT_BINARY_DIR}/hub.pb.cc ${CMAKE_CURRENT_BINARY_DIR}/hub.grpc.pb.cc)
add_custom_command(OUTPUT ${stubs} DEPENDS transport/hub.proto
  COMMAND protobuf::protoc --cpp_out=. --grpc_out=. --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>
    -I ${CMAKE_CURRENT_SOURCE_DIR}/transport hub.proto)
fcm_generated_sources(fcm_network ${stubs} USED_BY transport/transport.cpp)
fcm_embed(fcm_network hub)
