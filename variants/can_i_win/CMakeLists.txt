memolab_add_problem(can_i_win)

# In teaching order. cmake/Declare.cmake explains the arguments.
memolab_add_variant(can_i_win naive_recursion EXPLODES)
memolab_add_variant(can_i_win string_key_memo EACH_MAP WALK memo ROLE string_key)
memolab_add_variant(can_i_win vector_bitmask_memo EACH_MAP WALK memo)
memolab_add_variant(can_i_win pure_bitmask_memo EACH_MAP WALK memo ROLE integer_key EXPERIMENTS)
memolab_add_variant(can_i_win array_memo WALK memo ROLE memo)
memolab_add_variant(can_i_win iterative_dp WALK table ROLE table)
memolab_add_variant(can_i_win rolling_window WALK table ROLE window)
memolab_add_variant(can_i_win bit_parallel FASTEST CORE bits/kernel.hpp
  SOURCES bits/dispatch.cpp bits/layer.cpp LINK hwy::hwy Threads::Threads)
