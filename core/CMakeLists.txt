# Lowest first: a folder may use those before it, never one after.
foreach(folder base records vocabulary annotation masking context privacy learning federation workspace workflows)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
