// std::map
// A red-black tree: no hashing, and log n comparisons a lookup.
#pragma once

#include <map>

namespace memolab::maps {

template <class Key, class Value>
using StdOrdered = std::map<Key, Value>;

}  // namespace memolab::maps
