// ankerl::unordered_dense::map
// The states side by side in a vector, and a Robin Hood table of their places.
#pragma once

#include <ankerl/unordered_dense.h>

namespace memolab::maps {

// With only types as parameters, `bench` can try another hash function in it.
template <class Key, class Value,
          class Hash = ankerl::unordered_dense::hash<Key>>
struct DenseMap : ankerl::unordered_dense::map<Key, Value, Hash> {
  using Base = ankerl::unordered_dense::map<Key, Value, Hash>;
  using Base::Base;
};

template <class Key, class Value>
using Dense = DenseMap<Key, Value>;

}  // namespace memolab::maps
