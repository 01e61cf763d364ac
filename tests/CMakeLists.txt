fcm_precompile(fcm_test_headers HEADERS ${fcm_common_headers} <QTest> LIBRARIES Qt6::Test)

add_library(fcm_test_support STATIC support/test_main.cpp support/scratch.cpp)
target_link_libraries(fcm_test_support PUBLIC fcm_base Qt6::Test)
target_precompile_headers(fcm_test_support REUSE_FROM fcm_test_headers)
target_compile_definitions(fcm_test_support PRIVATE FCM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

fcm_tests(base fcm_base)
foreach(folder records vocabulary annotation masking context privacy learning federation workspace workflows)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    fcm_tests(${folder} fcm_${folder})
  endif()
endforeach()
add_dependencies(federation_tests standard_vocabulary)

add_executable(accountant_driver EXCLUDE_FROM_ALL bench/accountant_driver.cpp)
target_link_libraries(accountant_driver PRIVATE fcm_privacy)
set_target_properties(accountant_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(vocabulary_driver EXCLUDE_FROM_ALL bench/vocabulary_driver.cpp)
target_link_libraries(vocabulary_driver PRIVATE fcm_vocabulary)
set_target_properties(vocabulary_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

find_package(ZLIB REQUIRED)
target_link_libraries(vocabulary_tests PRIVATE ZLIB::ZLIB)
add_dependencies(vocabulary_tests standard_vocabulary)

fcm_tests(tagger fcm_tagger Qt6::Network)
add_executable(tagger_driver EXCLUDE_FROM_ALL bench/tagger_driver.cpp)
target_link_libraries(tagger_driver PRIVATE fcm_tagger)
set_target_properties(tagger_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(cohort_report EXCLUDE_FROM_ALL bench/cohort_report.cpp)
target_link_libraries(cohort_report PRIVATE fcm_context fcm_masking)
set_target_properties(cohort_report PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
