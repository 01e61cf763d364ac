find_package(Python3 3.12 REQUIRED COMPONENTS Interpreter)

set(share ${PROJECT_BINARY_DIR}/share/fedclimask)
add_custom_command(
  OUTPUT ${share}/encoder/model.safetensors
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/fetch.py --cache ${FEDCLIMASK_CACHE} --output ${share}/encoder
  DEPENDS fetch.py
  COMMENT "Fetching the sentence encoder")

add_executable(compile_standard_meanings compile_meanings.cpp)
# Beside bin, so that it finds lib and share as the programs do.
set_target_properties(compile_standard_meanings PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
target_link_libraries(compile_standard_meanings PRIVATE fcm_encoder)

# It takes half a minute, so it follows the sources that decide its result, and not each new link of the program.
set(encoder ${PROJECT_SOURCE_DIR}/core/learning/encoder)
add_custom_command(
  OUTPUT ${share}/meanings.safetensors
  COMMAND compile_standard_meanings ${share}/meanings.safetensors
  DEPENDS ${share}/encoder/model.safetensors ${share}/standard.fcmv ${encoder}/public_knowledge.cpp
    ${encoder}/sentence_encoder.cpp
  COMMENT "Encoding the names of the standard vocabulary")
add_custom_target(standard_meanings ALL DEPENDS ${share}/meanings.safetensors)
add_dependencies(standard_meanings standard_vocabulary fedclimask_tagger)
