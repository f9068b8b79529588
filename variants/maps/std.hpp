// std::unordered_map
// Buckets of linked nodes: one allocation a state.
#pragma once

#include <unordered_map>

namespace memolab::maps {

template <class Key, class Value>
using Std = std::unordered_map<Key, Value>;

}  // namespace memolab::maps
