# How a folder becomes a target.

add_library(fcm_options INTERFACE)
target_include_directories(fcm_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(fcm_options INTERFACE QT_NO_KEYWORDS)
target_compile_options(fcm_options INTERFACE
  $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall -Wextra -Wno-missing-field-initializers -fPIC>
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
target_link_libraries(fcm_options INTERFACE fmt::fmt Threads::Threads)
target_link_options(fcm_options INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

# fcm_precompile(NAME HEADERS ... LIBRARIES ...) makes a precompiled header that other targets reuse.
function(fcm_precompile name)
  cmake_parse_arguments(arg "" "" "HEADERS;LIBRARIES" ${ARGN})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fcm_options ${arg_LIBRARIES})
  target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(fcm_common_headers <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <mutex> <optional>
  <random> <ranges> <set> <span> <string> <thread> <unordered_map> <unordered_set> <vector>
  <fmt/format.h> <nlohmann/json.hpp> <QCoreApplication> <QDateTime> <QDir> <QFile>)
fcm_precompile(fcm_core_headers HEADERS ${fcm_common_headers} LIBRARIES Qt6::Core)

# fcm_library(NAME [PUBLIC libs...] [PRIVATE libs...]) builds fcm_NAME from every source below this folder.
function(fcm_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(fcm_${name} STATIC ${sources})
  target_link_libraries(fcm_${name} PUBLIC fcm_options ${ARGN})
  target_precompile_headers(fcm_${name} REUSE_FROM fcm_core_headers)
endfunction()

# fcm_generated_sources(TARGET stubs... USED_BY source) adds what protoc writes to this folder's build folder.
function(fcm_generated_sources target)
  cmake_parse_arguments(arg "" "USED_BY" "" ${ARGN})
  target_sources(${target} PRIVATE ${arg_UNPARSED_ARGUMENTS})
  set_source_files_properties(${arg_UNPARSED_ARGUMENTS} PROPERTIES COMPILE_OPTIONS -w)
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  # Abseil's headers must be read as its library was built, or a build with assertions or the thread sanitizer does not link.
  target_compile_definitions(${target} PRIVATE NDEBUG)
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
    set_source_files_properties(${arg_UNPARSED_ARGUMENTS} ${arg_USED_BY}
      PROPERTIES COMPILE_FLAGS -fno-sanitize=thread SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()

# fcm_embed(TARGET FOLDER) compiles resources/FOLDER into the target, to be read as ":/FOLDER/...".
function(fcm_embed target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
  qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

# fcm_tests(FOLDER libs...) builds one program from tests/FOLDER, with a CTest entry per *_test.cpp.
function(fcm_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${folder}_tests PRIVATE fcm_test_support ${ARGN})
  target_precompile_headers(${folder}_tests REUSE_FROM fcm_test_headers)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
    set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
    # A sanitizer slows the longest tests past both CTest's limit and Qt Test's.
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=")
      set_tests_properties(${folder}/${name} PROPERTIES
        ENVIRONMENT_MODIFICATION QTEST_FUNCTION_TIMEOUT=set:1800000 TIMEOUT 2400)
    endif()
  endforeach()
endfunction()
