# Every variant on every map, with no library but their own: for a platform that
# the harness is not built for.
include("${PROJECT_SOURCE_DIR}/cmake/Generate.cmake")

list(TRANSFORM MEMOLAB_MAPS PREPEND memolab::map_ OUTPUT_VARIABLE map_libraries)
add_executable(variants_alone main.cpp ../../worker/registry.cpp)
set_target_properties(variants_alone PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(variants_alone PRIVATE ${map_libraries})
foreach(variant IN LISTS MEMOLAB_VARIANTS)
  memolab_generate_entry(${variant} enlist entry)
  target_sources(variants_alone PRIVATE "${entry}")
  target_link_libraries(variants_alone PRIVATE memolab::${variant})
endforeach()

add_test(NAME VariantsAlone COMMAND variants_alone
  "${PROJECT_SOURCE_DIR}/harness/tests/fixtures/can_i_win_losing_totals.csv")
