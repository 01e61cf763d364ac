set(FEDCLIMASK_CACHE ${PROJECT_BINARY_DIR} CACHE PATH "Where downloads are kept")
find_package(Python3 3.12 REQUIRED COMPONENTS Interpreter)

set(share ${PROJECT_BINARY_DIR}/share/fedclimask)
add_custom_command(
  OUTPUT ${share}/sources/words.tsv
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/extract.py --cache ${FEDCLIMASK_CACHE} --output ${share}/sources
  DEPENDS extract.py code_links.py word_lists.py requirements.txt
  COMMENT "Fetching the open data of the standard vocabulary")

add_executable(compile_standard_vocabulary compile_standard.cpp)
set_target_properties(compile_standard_vocabulary PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(compile_standard_vocabulary PRIVATE fcm_vocabulary)

add_custom_command(
  OUTPUT ${share}/standard.fcmv
  COMMAND compile_standard_vocabulary ${share}/sources ${share}/standard.fcmv
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/resources/vocabulary/CREDITS.md ${share}
  DEPENDS compile_standard_vocabulary ${share}/sources/words.tsv
  COMMENT "Compiling the standard vocabulary")
add_custom_target(standard_vocabulary ALL DEPENDS ${share}/standard.fcmv)
