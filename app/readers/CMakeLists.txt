# Not by pkg-config, which asks for the development files of all that these libraries use.
find_path(poppler_headers PDFDoc.h PATH_SUFFIXES poppler REQUIRED)
find_path(tesseract_headers tesseract/baseapi.h REQUIRED)
foreach(library poppler tesseract leptonica)
  find_library(${library}_library ${library} REQUIRED)
endforeach()
find_package(Parquet REQUIRED)
find_package(pugixml REQUIRED)

file(GLOB page_sources CONFIGURE_DEPENDS pages/*.cpp)
add_executable(fedclimask-pages helper_side.cpp ${page_sources})
target_include_directories(fedclimask-pages SYSTEM PRIVATE ${poppler_headers} ${tesseract_headers})
target_link_libraries(fedclimask-pages
  PRIVATE fcm_records ${poppler_library} ${tesseract_library} ${leptonica_library} pugixml::pugixml)

add_executable(fedclimask-parquet helper_side.cpp parquet.cpp)
target_link_libraries(fedclimask-parquet PRIVATE fcm_records Parquet::parquet_shared)

foreach(program fedclimask-pages fedclimask-parquet)
  target_precompile_headers(${program} REUSE_FROM fcm_core_headers)
endforeach()
add_custom_target(readers DEPENDS fedclimask-pages fedclimask-parquet)
