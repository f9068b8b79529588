# Each variant is compiled twice from the one source: timed, for its small
# program and memolab-timer, and observed, for memolab-counter.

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

add_library(harness_worker STATIC serve.cpp)
target_link_libraries(harness_worker PUBLIC harness_input harness_process)
add_library(program_main OBJECT program_main.cpp)
set_source_files_properties(serve.cpp program_main.cpp about.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(program_main PUBLIC harness_worker)

add_executable(memolab-timer timer_main.cpp about.cpp)
target_link_libraries(memolab-timer PRIVATE harness_worker harness_catalog benchmark::benchmark)
add_dependencies(memolab-timer commit_stamp)

add_executable(memolab-counter counter_main.cpp heap.cpp)
target_link_libraries(memolab-counter PRIVATE harness_worker)
target_compile_definitions(memolab-counter PRIVATE MEMOLAB_OBSERVED)
target_compile_options(memolab-counter PRIVATE -O1)  # Counts don't depend on it.
set_target_properties(memolab-counter PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set_target_properties(memolab-timer memolab-counter PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/memolab")
add_custom_target(workers DEPENDS memolab-timer memolab-counter)
add_custom_target(programs)

list(TRANSFORM MEMOLAB_MAPS PREPEND memolab::map_ OUTPUT_VARIABLE map_libraries)

# The maps' headers are most of what a timed variant takes to compile.
add_library(timed_headers OBJECT registry.cpp)
target_link_libraries(timed_headers PUBLIC ${map_libraries})
list(TRANSFORM MEMOLAB_MAPS REPLACE ".+" "${PROJECT_SOURCE_DIR}/variants/maps/\\0.hpp"
  OUTPUT_VARIABLE map_headers)
target_precompile_headers(timed_headers PRIVATE ${map_headers})
target_sources(harness_worker PRIVATE $<TARGET_OBJECTS:timed_headers>)

function(add_to_workers variant enlist)
  memolab_generate_entry(${variant} ${enlist} entry)
  add_library(${enlist}_${variant} OBJECT "${entry}")
  target_compile_options(${enlist}_${variant} PRIVATE ${MEMOLAB_TIMED_FLAGS})
  target_link_libraries(${enlist}_${variant} PUBLIC memolab::${variant} ${map_libraries})
  memolab_read_declaration(${variant})
  if(arg_EACH_MAP)
    target_precompile_headers(${enlist}_${variant} REUSE_FROM timed_headers)
  endif()
  target_link_libraries(memolab-timer PRIVATE ${enlist}_${variant})
  target_sources(memolab-counter PRIVATE "${entry}")
  target_link_libraries(memolab-counter PRIVATE memolab::${variant} ${map_libraries})
endfunction()

foreach(variant IN LISTS MEMOLAB_VARIANTS)
  add_to_workers(${variant} enlist)
  memolab_read_declaration(${variant})
  if(arg_EXPERIMENTS)
    add_to_workers(${variant} enlist_experiments)
  endif()
  add_executable(${variant})
  target_link_libraries(${variant} PRIVATE program_main enlist_${variant})
  add_dependencies(programs ${variant})
endforeach()
