# Every variant on every map, with no library but their own: for a platform that
# the harness is not built for. Each problem has a program.
include("${PROJECT_SOURCE_DIR}/cmake/Generate.cmake")

list(TRANSFORM MEMOLAB_MAPS PREPEND memolab::map_ OUTPUT_VARIABLE map_libraries)
foreach(problem IN LISTS MEMOLAB_PROBLEMS)
  add_executable(alone_${problem} main.cpp ../../worker/registry.cpp ../../input/value.cpp)
  set_target_properties(alone_${problem} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(alone_${problem} PRIVATE ${map_libraries})
  target_compile_definitions(alone_${problem} PRIVATE PROBLEM=${problem}
    "PROBLEM_HEADER=\"variants/${problem}/problem.hpp\"")
  add_test(NAME Alone.${problem} COMMAND alone_${problem}
    "${PROJECT_SOURCE_DIR}/harness/tests/fixtures/can_i_win_losing_totals.csv")
endforeach()

foreach(variant IN LISTS MEMOLAB_VARIANTS)
  memolab_read_declaration(${variant})
  memolab_generate_entry(${variant} register_solver entry)
  target_sources(alone_${arg_PROBLEM} PRIVATE "${entry}")
  target_link_libraries(alone_${arg_PROBLEM} PRIVATE memolab::${variant})
endforeach()
