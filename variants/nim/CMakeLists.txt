memolab_add_problem(nim)

# In teaching order. cmake/Declare.cmake explains the arguments.
memolab_add_variant(nim naive_recursion EXPLODES)
memolab_add_variant(nim hash_memo EACH_MAP WALK memo ROLE integer_key)
memolab_add_variant(nim array_memo WALK memo ROLE memo)
memolab_add_variant(nim iterative_dp ROLE table)
memolab_add_variant(nim rolling_window ROLE window)
memolab_add_variant(nim cycle_detection)
memolab_add_variant(nim closed_form FASTEST)
