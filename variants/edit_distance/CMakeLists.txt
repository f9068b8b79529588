memolab_add_problem(edit_distance)

# In teaching order. cmake/Declare.cmake explains the arguments.
memolab_add_variant(edit_distance naive_recursion EXPLODES)
memolab_add_variant(edit_distance string_key_memo EACH_MAP WALK memo ROLE string_key)
memolab_add_variant(edit_distance hash_memo EACH_MAP WALK memo ROLE integer_key)
memolab_add_variant(edit_distance array_memo WALK memo ROLE memo)
memolab_add_variant(edit_distance iterative_dp WALK table ROLE table)
memolab_add_variant(edit_distance rolling_window WALK table ROLE window)
memolab_add_variant(edit_distance bit_parallel)
memolab_add_variant(edit_distance wavefront FASTEST CORE wave/kernel.hpp
  SOURCES wave/dispatch.cpp LINK hwy::hwy)

# Only to measure against. Debian's CMake package for it names a missing file.
find_library(MEMOLAB_EDLIB edlib)
find_path(MEMOLAB_EDLIB_HEADERS edlib.h)
if(MEMOLAB_HARNESS AND MEMOLAB_EDLIB AND MEMOLAB_EDLIB_HEADERS)
  memolab_add_variant(edit_distance edlib RIVAL)
  target_link_libraries(memolab_edit_distance_edlib INTERFACE ${MEMOLAB_EDLIB})
  target_include_directories(memolab_edit_distance_edlib SYSTEM INTERFACE
    "$<BUILD_INTERFACE:${MEMOLAB_EDLIB_HEADERS}>")
endif()
