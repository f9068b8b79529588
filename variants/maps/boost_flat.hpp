// boost::unordered_flat_map
// Open addressing in one array. An insertion invalidates references.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

namespace memolab::maps {

template <class Key, class Value>
using BoostFlat = boost::unordered_flat_map<Key, Value>;

}  // namespace memolab::maps
