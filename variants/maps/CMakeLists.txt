# The first map is the default. cmake/Declare.cmake explains the arguments.
memolab_add_map(std)
memolab_add_map(std_ordered)
memolab_add_map(boost LINK Boost::headers)
memolab_add_map(boost_flat LINK Boost::headers)
memolab_add_map(absl_flat LINK absl::flat_hash_map)
memolab_add_map(absl_node LINK absl::node_hash_map)
memolab_add_map(robin LINK tsl::robin_map PACKAGE tsl-robin-map)
memolab_add_map(dense LINK unordered_dense::unordered_dense)
