# Lowest first: a folder may use those before it, never one after.
foreach(folder base records vocabulary annotation masking trials context privacy learning federation network workspace workflows)
  add_subdirectory(${folder})
endforeach()
