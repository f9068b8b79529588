memolab_add_problem(climbing_stairs)

# In teaching order. cmake/Declare.cmake explains the arguments.
memolab_add_variant(climbing_stairs naive_recursion EXPLODES)
memolab_add_variant(climbing_stairs hash_memo EACH_MAP WALK memo ROLE integer_key)
memolab_add_variant(climbing_stairs array_memo WALK memo ROLE memo)
memolab_add_variant(climbing_stairs iterative_dp WALK table ROLE table)
# The closed form is quicker, but this is the quickest that is always exact.
memolab_add_variant(climbing_stairs rolling_window WALK table FASTEST ROLE window)
memolab_add_variant(climbing_stairs closed_form)
