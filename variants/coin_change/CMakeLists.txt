memolab_add_problem(coin_change)

# In teaching order. cmake/Declare.cmake explains the arguments.
memolab_add_variant(coin_change naive_recursion EXPLODES)
memolab_add_variant(coin_change hash_memo EACH_MAP WALK memo ROLE integer_key)
memolab_add_variant(coin_change array_memo WALK memo ROLE memo)
memolab_add_variant(coin_change iterative_dp WALK table FASTEST ROLE table)
memolab_add_variant(coin_change rolling_window WALK table ROLE window)
