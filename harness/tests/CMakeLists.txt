find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp "${PROJECT_SOURCE_DIR}/variants/*/*_test.cpp")
add_executable(memolab_tests ${sources})
set_target_properties(memolab_tests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(memolab_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
endif()
target_compile_options(memolab_tests PRIVATE -O0)
target_compile_definitions(memolab_tests PRIVATE "MEMOLAB_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
get_property(libraries GLOBAL PROPERTY MEMOLAB_LIBRARIES)
target_link_libraries(memolab_tests PRIVATE harness_cli ${libraries} GTest::gtest_main)
add_dependencies(memolab_tests memolab programs first_race first_report)

# Slow suites spend their time in compilers or on limits that assume an
# optimised build, so the sanitize preset leaves them out. Long ones also build
# the project again or try every input, so scripts/test runs them only if asked.
# The costliest start first, so that no core is left waiting for one at the end.
gtest_discover_tests(memolab_tests TEST_FILTER "-Slow*:Long*" NO_PRETTY_VALUES
  DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
gtest_discover_tests(memolab_tests TEST_FILTER "Slow*" NO_PRETTY_VALUES
  DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900 LABELS slow COST 1)
gtest_discover_tests(memolab_tests TEST_FILTER "Long*" NO_PRETTY_VALUES
  DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900 LABELS slow_and_long COST 2)

foreach(page IN ITEMS report lesson explain)
  add_test(NAME Browser.${page} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/browser/${page}.test.js")
  set_tests_properties(Browser.${page} PROPERTIES TIMEOUT 900 LABELS slow COST 3
    ENVIRONMENT "MEMOLAB=$<TARGET_FILE:memolab>" SKIP_RETURN_CODE 77)
endforeach()
set_tests_properties(Browser.lesson PROPERTIES LABELS slow_and_long)
