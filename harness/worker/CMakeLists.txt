# Each variant is compiled twice from the one source: timed, for its small
# program and its timer, and observed, for the counter. With a timer of its own,
# a change to one variant can't move another's code, and none pays for loading
# another's libraries.

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(JOIN " " flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}
  ${MEMOLAB_TIMED_FLAGS} ${MEMOLAB_SANITIZER_FLAGS})
configure_file("${PROJECT_SOURCE_DIR}/cmake/toolchain.hpp.in"
  "${MEMOLAB_GENERATED}/toolchain.hpp" @ONLY)
add_custom_target(commit_stamp VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
          "-DOUTPUT=${MEMOLAB_GENERATED}/commit.hpp"
          -P "${PROJECT_SOURCE_DIR}/cmake/Commit.cmake"
  BYPRODUCTS "${MEMOLAB_GENERATED}/commit.hpp"
  COMMENT "Noting the commit")

add_library(harness_worker STATIC serve.cpp $<TARGET_OBJECTS:timed_headers>)
target_link_libraries(harness_worker PUBLIC harness_input harness_process)
add_library(program_main OBJECT program_main.cpp)
target_link_libraries(program_main PUBLIC harness_worker)
add_library(timer_main OBJECT timer_main.cpp)
target_link_libraries(timer_main PUBLIC harness_worker benchmark::benchmark)
set_source_files_properties(serve.cpp program_main.cpp about_main.cpp
  PROPERTIES COMPILE_OPTIONS -O0)

add_custom_target(programs)
add_custom_target(workers)

function(add_worker name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/memolab")
  add_dependencies(workers ${name})
  install(TARGETS ${name} DESTINATION libexec/memolab)
endfunction()

add_worker(about about_main.cpp)
target_link_libraries(about PRIVATE harness_catalog)
add_dependencies(about commit_stamp)

add_worker(counter counter_main.cpp heap.cpp)
target_link_libraries(counter PRIVATE harness_worker)
target_compile_definitions(counter PRIVATE MEMOLAB_OBSERVED)
target_compile_options(counter PRIVATE -O1)  # Counts don't depend on it.
set_target_properties(counter PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The maps' headers are most of what a hashed variant takes to compile.
list(TRANSFORM MEMOLAB_MAPS PREPEND memolab::map_ OUTPUT_VARIABLE map_libraries)
list(TRANSFORM MEMOLAB_MAPS REPLACE ".+" "${PROJECT_SOURCE_DIR}/variants/maps/\\0.hpp"
  OUTPUT_VARIABLE map_headers)
add_library(timed_headers OBJECT registry.cpp)
target_link_libraries(timed_headers PUBLIC ${map_libraries})
target_compile_options(timed_headers PRIVATE ${MEMOLAB_TIMED_FLAGS})
target_precompile_headers(timed_headers PRIVATE ${map_headers})

function(add_to_workers variant enlist)
  memolab_read_declaration(${variant})
  memolab_generate_entry(${variant} ${enlist} entry)
  add_library(${enlist}_${variant} OBJECT "${entry}")
  target_compile_options(${enlist}_${variant} PRIVATE ${MEMOLAB_TIMED_FLAGS})
  target_link_libraries(${enlist}_${variant} PUBLIC memolab::${variant})
  if(arg_EACH_MAP)
    target_link_libraries(${enlist}_${variant} PUBLIC ${map_libraries})
    target_precompile_headers(${enlist}_${variant} REUSE_FROM timed_headers)
  endif()
  target_link_libraries(timer_${variant} PRIVATE ${enlist}_${variant})
  target_sources(counter PRIVATE "${entry}")
  target_link_libraries(counter PRIVATE memolab::${variant} ${map_libraries})
endfunction()

foreach(variant IN LISTS MEMOLAB_VARIANTS)
  add_worker(timer_${variant})
  target_link_libraries(timer_${variant} PRIVATE timer_main)
  add_to_workers(${variant} enlist)
  memolab_read_declaration(${variant})
  if(arg_EXPERIMENTS)
    add_to_workers(${variant} enlist_experiments)
  endif()

  add_executable(${variant})
  target_link_libraries(${variant} PRIVATE program_main enlist_${variant})
  add_dependencies(programs ${variant})
  install(TARGETS ${variant} DESTINATION bin)
endforeach()
