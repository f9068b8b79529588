// boost::unordered_map
// Linked nodes like the standard map, with cheaper bucket arithmetic.
#pragma once

#include <boost/unordered_map.hpp>

namespace memolab::maps {

template <class Key, class Value>
using Boost = boost::unordered_map<Key, Value>;

}  // namespace memolab::maps
