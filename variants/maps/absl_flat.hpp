// absl::flat_hash_map
// A Swiss table in one array. An insertion invalidates references.
#pragma once

#include <absl/container/flat_hash_map.h>

namespace memolab::maps {

template <class Key, class Value>
using AbslFlat = absl::flat_hash_map<Key, Value>;

}  // namespace memolab::maps
