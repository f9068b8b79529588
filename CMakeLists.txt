cmake_minimum_required(VERSION 3.25)
# -O2 is what online judges use, and what our own judge compiles with.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags of a release build")
endif()

project(memolab VERSION 2.0.0 LANGUAGES CXX
  DESCRIPTION "Shows why recursion is slow, and how dynamic programming makes it fast")

option(MEMOLAB_HARNESS "Build the harness, not only the variants" ${PROJECT_IS_TOP_LEVEL})
option(MEMOLAB_WORKERS_ONLY "Of the harness, only what `compare` runs" OFF)
option(MEMOLAB_TESTS "Build the tests" ${MEMOLAB_HARNESS})
option(MEMOLAB_VARIANTS_TEST "Without the harness, a test of the variants alone" OFF)
option(MEMOLAB_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)  # For libraries in a conda environment.
  add_compile_options(-Wall -Wextra)
endif()

# Aligned functions keep a change in one variant from shifting the loops of
# another across cache lines, which would look like a regression.
set(MEMOLAB_TIMED_FLAGS -falign-functions=64)
# GCC inlines less in a large file, so each added map would slow the others.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  list(APPEND MEMOLAB_TIMED_FLAGS --param=large-unit-insns=1000000)
endif()

if(MEMOLAB_SANITIZE)
  set(MEMOLAB_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${MEMOLAB_SANITIZER_FLAGS})
  add_link_options(${MEMOLAB_SANITIZER_FLAGS})
endif()

include(cmake/Dependencies.cmake)
include(cmake/Declare.cmake)
add_subdirectory(variants)

if(MEMOLAB_HARNESS)
  enable_testing()
  add_subdirectory(harness)
elseif(MEMOLAB_VARIANTS_TEST)
  enable_testing()
  add_subdirectory(harness/tests/variants_alone)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT MEMOLAB_WORKERS_ONLY)
  include(cmake/Install.cmake)
endif()
