# Needs LibTorch and the standard library alone. The prefix may be that of a Python `torch` package.
# Torch's own CMake package is not used, since it asks for a CUDA compiler and Protobuf, and this needs neither.
find_path(torch_headers ATen/ATen.h REQUIRED)
foreach(library torch torch_cpu c10)
  find_library(${library}_library ${library} REQUIRED)
endforeach()

# With a CUDA build of LibTorch and CUDA's headers, a GPU replays an image's work from a recording.
get_filename_component(torch_libraries ${torch_library} DIRECTORY)
find_library(torch_cuda_library torch_cuda PATHS ${torch_libraries} NO_DEFAULT_PATH)
find_library(c10_cuda_library c10_cuda PATHS ${torch_libraries} NO_DEFAULT_PATH)
find_path(cuda_headers cuda_runtime_api.h HINTS ${torch_libraries}/../targets/x86_64-linux/include
  PATHS $ENV{CUDA_HOME}/include /usr/local/cuda/include)
if(torch_cuda_library AND cuda_headers)
  set(cuda_libraries ${torch_cuda_library} ${c10_cuda_library})
  set_source_files_properties(recording.cpp PROPERTIES
    COMPILE_DEFINITIONS FCM_CUDA_GRAPHS COMPILE_OPTIONS "-isystem;${cuda_headers}")
elseif(torch_cuda_library)
  message(WARNING "CUDA's headers were not found, so images will be slow on a GPU. Set CUDA_HOME.")
endif()

# fcm_link_torch(TARGET) is for a library that is loaded on demand.
function(fcm_link_torch target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(${target} SYSTEM PRIVATE ${torch_headers})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  # LibTorch is built with GCC, and later Clangs give some of its templates other names.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fclang-abi-compat=17>)
  # No symbol comes from libtorch itself, but loading it is what brings in CUDA.
  target_link_libraries(${target} PRIVATE -Wl,--no-as-needed ${torch_library} ${torch_cpu_library} ${c10_library})
endfunction()

add_library(fedclimask_engine MODULE batch.cpp cpu_loops.cpp cpu_note_learner.cpp device_note_learner.cpp
  densenet.cpp gradient_book.cpp image_learner.cpp
  image_model.cpp layers.cpp micro_batches.cpp network.cpp products.cpp queues.cpp recording.cpp resnet.cpp torch_engine.cpp
  transformer.cpp)
set_source_files_properties(cpu_loops.cpp cpu_note_learner.cpp PROPERTIES COMPILE_OPTIONS -O3)
fcm_link_torch(fedclimask_engine)
target_link_libraries(fedclimask_engine PRIVATE ${cuda_libraries})

add_executable(fedclimask-device-check device_check.cpp $<TARGET_OBJECTS:fedclimask_engine>)
fcm_link_torch(fedclimask-device-check)
target_link_libraries(fedclimask-device-check PRIVATE ${cuda_libraries})
add_test(NAME learning/device_check COMMAND fedclimask-device-check)
