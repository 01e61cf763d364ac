set(FEDCLIMASK_CACHE ${PROJECT_BINARY_DIR} CACHE PATH "Where downloads are kept")
find_package(Python3 3.12 REQUIRED COMPONENTS Interpreter)

set(share ${PROJECT_BINARY_DIR}/share/fedclimask)
add_custom_command(
  OUTPUT ${share}/sources/words.tsv
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/extract.py --cache ${FEDCLIMASK_CACHE} --output ${share}/sources
  DEPENDS extract.py code_links.py downloads.py word_lists.py requirements.txt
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

# It follows the other download, since both fill one cache.
add_custom_command(
  OUTPUT de.tsv ja.tsv ${share}/IPADIC.txt
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/language_words.py --cache ${FEDCLIMASK_CACHE} --output .
    --licence ${share}/IPADIC.txt
  DEPENDS language_words.py downloads.py word_lists.py ${share}/sources/words.tsv
  COMMENT "Fetching the open German and Japanese words")

# Qt brings ICU with it.
find_package(ICU REQUIRED COMPONENTS uc i18n)
add_executable(compile_language compile_language.cpp open_words.cpp own_tables.cpp pack_draft.cpp)
set_target_properties(compile_language PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(compile_language PRIVATE fcm_vocabulary ICU::uc ICU::i18n)
target_precompile_headers(compile_language REUSE_FROM fcm_core_headers)

foreach(code IN ITEMS de ja)
  set(folder ${PROJECT_SOURCE_DIR}/resources/languages/${code})
  file(GLOB_RECURSE tables CONFIGURE_DEPENDS ${folder}/*)
  add_custom_command(
    OUTPUT ${share}/${code}.words
    COMMAND compile_language ${code} ${folder} ${code}.tsv ${share}/standard.fcmv ${share}/${code}.words
    DEPENDS compile_language ${tables} ${code}.tsv ${share}/standard.fcmv
    COMMENT "Compiling the words of language ${code}")
endforeach()
add_custom_target(standard_vocabulary ALL DEPENDS ${share}/standard.fcmv ${share}/de.words ${share}/ja.words)
