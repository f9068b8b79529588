# Each variant is compiled twice from the one source: timed, for its small
# program and its timer, and observed, for its counter. With workers of its own,
# a change to one variant can't move another's code, none pays for loading
# another's libraries, and `compare` builds only the ones that it will run.

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(JOIN " " flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}
  ${MEMOLAB_TIMED_FLAGS} ${MEMOLAB_SANITIZER_FLAGS})
get_property(packages GLOBAL PROPERTY MEMOLAB_MAP_PACKAGES)
list(REMOVE_DUPLICATES packages)
foreach(package IN LISTS packages)
  get_property(version GLOBAL PROPERTY MEMOLAB_VERSION_OF_${package})
  string(TOLOWER "${package}" key)
  string(APPEND map_versions "    {\"${key}\", \"${version}\"},\n")
endforeach()
configure_file("${PROJECT_SOURCE_DIR}/cmake/toolchain.hpp.in"
  "${MEMOLAB_GENERATED}/toolchain.hpp" @ONLY)
add_custom_target(commit_stamp VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
          "-DOUTPUT=${MEMOLAB_GENERATED}/commit.hpp"
          -P "${PROJECT_SOURCE_DIR}/cmake/Commit.cmake"
  BYPRODUCTS "${MEMOLAB_GENERATED}/commit.hpp"
  COMMENT "Noting the commit")

add_library(harness_worker STATIC serve.cpp registry.cpp)
target_link_libraries(harness_worker PUBLIC values fmt::fmt)
add_library(program_main OBJECT program_main.cpp)
target_link_libraries(program_main PUBLIC harness_worker harness_catalog harness_process)
add_library(timer_main OBJECT timer_main.cpp)
target_link_libraries(timer_main PUBLIC harness_worker benchmark::benchmark)
add_library(counter_main OBJECT counter_main.cpp heap.cpp unfolding.cpp)
target_link_libraries(counter_main PUBLIC harness_worker)
set_source_files_properties(serve.cpp registry.cpp program_main.cpp about_main.cpp
  counter_main.cpp PROPERTIES COMPILE_OPTIONS -O0)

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

add_custom_target(first_racers)  # What a race of the first problem runs.
add_dependencies(first_racers about)
list(GET MEMOLAB_PROBLEMS 0 first_problem)

list(TRANSFORM MEMOLAB_MAPS PREPEND memolab::map_ OUTPUT_VARIABLE map_libraries)

set(timer_flags ${MEMOLAB_TIMED_FLAGS})
# Counts don't depend on the optimiser, and `compare` counts only small inputs.
set(counter_flags -DMEMOLAB_OBSERVED $<IF:$<BOOL:${MEMOLAB_WORKERS_ONLY}>,-O0,-O1>)

# Reading the common headers takes longer than compiling most variants. So the
# timers get them precompiled, as headers or headers_maps, and a problem's counters
# are compiled as one file: unlike times, counts can't depend on their neighbours.
# `compare` builds too few variants to gain by either.
if(NOT MEMOLAB_WORKERS_ONLY)
  list(TRANSFORM MEMOLAB_MAPS REPLACE ".+" "${PROJECT_SOURCE_DIR}/variants/maps/\\0.hpp"
    OUTPUT_VARIABLE map_headers)
  file(CONFIGURE OUTPUT "${MEMOLAB_GENERATED}/empty.cpp" CONTENT "")
  link_libraries(Threads::Threads)  # Its flag, if any, must match the headers'.
  foreach(name IN ITEMS headers headers_maps)
    add_library(${name} OBJECT "${MEMOLAB_GENERATED}/empty.cpp")
    target_compile_options(${name} PRIVATE ${timer_flags})
    target_precompile_headers(${name} PRIVATE
      register_solver.hpp <algorithm> <bit> <functional> <numeric> <optional>)
  endforeach()
  target_precompile_headers(headers_maps PRIVATE ${map_headers})
  target_link_libraries(headers_maps PRIVATE ${map_libraries})
endif()

# Adds to the timer or the counter of `variant` a source file that registers it
# by calling `function`.
function(add_to_worker kind variant function)
  memolab_read_declaration(${variant})
  memolab_generate_entry(${variant} ${function} entry)
  set(objects ${kind}_${variant}_${function})
  if(kind STREQUAL "counter" AND NOT MEMOLAB_WORKERS_ONLY)
    set(objects counters_${arg_PROBLEM})
  endif()
  if(NOT TARGET ${objects})
    add_library(${objects} OBJECT)
    # A mistake in a problem.hpp gives one error, and not all that follow from it.
    target_compile_options(${objects} PRIVATE -Wfatal-errors ${${kind}_flags})
  endif()
  target_sources(${objects} PRIVATE "${entry}")
  target_link_libraries(${objects} PUBLIC memolab::${variant})
  set(headers headers)
  if(arg_EACH_MAP)
    target_link_libraries(${objects} PUBLIC ${map_libraries})
    set(headers headers_maps)
  endif()
  if(kind STREQUAL "counter")
    set_target_properties(${objects} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  elseif(TARGET ${headers})
    target_precompile_headers(${objects} REUSE_FROM ${headers})
  endif()
  target_link_libraries(${kind}_${variant} PRIVATE ${objects})
endfunction()

foreach(variant IN LISTS MEMOLAB_VARIANTS)
  memolab_read_declaration(${variant})
  set(functions register_solver)
  if(arg_EXPERIMENTS AND NOT MEMOLAB_WORKERS_ONLY)
    list(APPEND functions register_experiments)
  endif()
  add_worker(timer_${variant})
  add_worker(counter_${variant})
  target_link_libraries(timer_${variant} PRIVATE timer_main)
  target_link_libraries(counter_${variant} PRIVATE counter_main)
  foreach(function IN LISTS functions)
    add_to_worker(timer ${variant} ${function})
    add_to_worker(counter ${variant} ${function})
  endforeach()

  if(arg_PROBLEM STREQUAL first_problem)
    add_dependencies(first_racers timer_${variant})
    if(arg_ROLE STREQUAL "memo")  # Its calls give the estimates.
      add_dependencies(first_racers counter_${variant})
    endif()
  endif()

  add_executable(${variant})
  target_link_libraries(${variant} PRIVATE program_main timer_${variant}_register_solver)
  add_dependencies(programs ${variant})
  install(TARGETS ${variant} DESTINATION bin)
endforeach()
