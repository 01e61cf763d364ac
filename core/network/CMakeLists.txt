find_package(OpenSSL REQUIRED)
find_package(Protobuf CONFIG REQUIRED)
find_package(gRPC CONFIG REQUIRED)

# gRPC's headers are slow to compile, so they stay in transport/, behind headers that do not include them.
fcm_library(network PUBLIC fcm_federation PRIVATE OpenSSL::Crypto Qt6::Network gRPC::grpc++)
set(stubs ${CMAKE_CURRENT_BINARY_DIR}/hub.pb.cc ${CMAKE_CURRENT_BINARY_DIR}/hub.grpc.pb.cc)
add_custom_command(OUTPUT ${stubs} DEPENDS transport/hub.proto
  COMMAND protobuf::protoc --cpp_out=. --grpc_out=. --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>
    -I ${CMAKE_CURRENT_SOURCE_DIR}/transport hub.proto)
target_sources(fcm_network PRIVATE ${stubs})
set_source_files_properties(${stubs} PROPERTIES COMPILE_OPTIONS -w)
target_include_directories(fcm_network SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
fcm_embed(fcm_network hub)

# Abseil's headers must be read as its library was built, or a build with assertions or the thread sanitizer does not link.
target_compile_definitions(fcm_network PRIVATE NDEBUG)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
  set_source_files_properties(${stubs} transport/transport.cpp
    PROPERTIES COMPILE_FLAGS -fno-sanitize=thread SKIP_PRECOMPILE_HEADERS ON)
endif()
