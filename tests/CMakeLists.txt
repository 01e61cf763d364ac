find_package(ZLIB REQUIRED)
fcm_precompile(fcm_test_headers HEADERS ${fcm_common_headers} <QTest> LIBRARIES Qt6::Test)

add_library(fcm_test_support STATIC support/test_main.cpp support/scratch.cpp)
target_link_libraries(fcm_test_support PUBLIC fcm_base Qt6::Test)
target_precompile_headers(fcm_test_support REUSE_FROM fcm_test_headers)
target_compile_definitions(fcm_test_support PRIVATE FCM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(folder base records vocabulary annotation masking context privacy learning federation workspace workflows)
  fcm_tests(${folder} fcm_${folder})
endforeach()
target_link_libraries(vocabulary_tests PRIVATE ZLIB::ZLIB)
fcm_tests(tagger fcm_tagger Qt6::Network)
fcm_tests(app fcm_base)
add_dependencies(app_tests programs)

fcm_tests(ui fcm_ui)
fcm_precompile(fcm_ui_test_headers HEADERS ${fcm_common_headers} <QTest> LIBRARIES Qt6::Test Qt6::Widgets)
set_target_properties(ui_tests PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM fcm_ui_test_headers)
add_dependencies(ui_tests fcm_ui_test_headers programs)

foreach(folder vocabulary annotation masking context federation workflows)
  add_dependencies(${folder}_tests standard_vocabulary)
endforeach()

# A benchmark's program is built only when it is asked for by name.
function(fcm_benchmark name)
  add_executable(${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

fcm_benchmark(accountant_driver fcm_privacy)
fcm_benchmark(cohort_report fcm_context fcm_masking)
fcm_benchmark(table_driver fcm_workspace)
fcm_benchmark(tagger_driver fcm_tagger)
fcm_benchmark(vocabulary_driver fcm_vocabulary)
