find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
find_package(Python3 3.12 REQUIRED COMPONENTS Interpreter)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(compiled)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  # A draft is never shipped: until it is finished, the window shows the English.
  add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalogue}
    COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${name}.qm)
endforeach()

file(GLOB_RECURSE speaking CONFIGURE_DEPENDS ../core/*.cpp ../core/*.h ../app/readers/*.cpp)
set(phrases ${CMAKE_CURRENT_BINARY_DIR}/core_phrases.cpp)
add_custom_command(OUTPUT ${phrases} DEPENDS core_phrases.py ${speaking}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/core_phrases.py ${PROJECT_SOURCE_DIR} ${phrases})

add_library(fcm_translations STATIC ${phrases})
target_link_libraries(fcm_translations PRIVATE fcm_options Qt6::Core)
qt_add_resources(fcm_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update_translations DEPENDS ${phrases}
  COMMAND Qt6::lupdate -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/ui ${phrases}
    -ts ${catalogues})
