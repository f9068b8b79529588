// tsl::robin_map
// Robin Hood hashing: one array, where a key far from its slot displaces one.
#pragma once

#include <tsl/robin_map.h>

namespace memolab::maps {

// With only types as parameters, `bench` can try another hash function in it.
template <class Key, class Value, class Hash = std::hash<Key>>
struct RobinMap : tsl::robin_map<Key, Value, Hash> {
  using tsl::robin_map<Key, Value, Hash>::robin_map;
};

template <class Key, class Value>
using Robin = RobinMap<Key, Value>;

}  // namespace memolab::maps
