# Another project that uses memolab: installed, or fetched if given a URL.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(MEMOLAB_URL)
  include(FetchContent)
  FetchContent_Declare(memolab GIT_REPOSITORY "${MEMOLAB_URL}" GIT_TAG "${MEMOLAB_TAG}")
  FetchContent_MakeAvailable(memolab)
else()
  find_package(memolab 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE memolab::can_i_win_bit_parallel
  memolab::can_i_win_pure_bitmask_memo memolab::map_absl_flat memolab::nim_closed_form)
if(TARGET memolab::map_robin)  # Its library is found through memolab's package.
  target_link_libraries(consumer PRIVATE memolab::map_robin)
endif()
