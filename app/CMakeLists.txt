find_package(CLI11 REQUIRED)

add_subdirectory(readers)

add_executable(fedclimask-pdf pdf/main.cpp)
target_link_libraries(fedclimask-pdf PRIVATE fcm_base Qt6::Gui)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(fedclimask ${cli_sources})
target_link_libraries(fedclimask PRIVATE fcm_workflows CLI11::CLI11)
target_precompile_headers(fedclimask REUSE_FROM fcm_core_headers)
set_source_files_properties(cli/command.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS FCM_VERSION="${PROJECT_VERSION}")
add_dependencies(fedclimask standard_meanings readers)

add_executable(fedclimask-workbench workbench.cpp)
target_link_libraries(fedclimask-workbench PRIVATE fcm_ui)
target_compile_definitions(fedclimask-workbench PRIVATE FCM_VERSION="${PROJECT_VERSION}")

add_custom_target(programs DEPENDS fedclimask fedclimask-workbench fedclimask-device-check)
