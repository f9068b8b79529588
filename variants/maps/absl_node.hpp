// absl::node_hash_map
// A Swiss table of pointers: stable references, one allocation a state.
#pragma once

#include <absl/container/node_hash_map.h>

namespace memolab::maps {

template <class Key, class Value>
using AbslNode = absl::node_hash_map<Key, Value>;

}  // namespace memolab::maps
