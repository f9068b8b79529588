// Puts another map in the place of std::unordered_map. A file of variants/maps
// comes before this, and the solution after it.
#pragma once

#include "harness/languages/cpp/kit/heap.hpp"
#include "harness/languages/cpp/kit/library.hpp"

// A map without a hash function, such as a tree, ignores the solution's.
template <class Model, class Key, class Value, class... Own>
struct MemolabLike;

template <template <class...> class Map, class... Rest, class Key, class Value,
          class... Own>
struct MemolabLike<Map<int, int, Rest...>, Key, Value, Own...> {
  static auto choose() {
    if constexpr (!requires { typename Map<int, int, Rest...>::hasher; }) {
      return std::type_identity<Map<Key, Value>>();
    } else if constexpr (sizeof...(Own) > 0 || std::is_scalar_v<Key> ||
                         std::is_same_v<Key, std::string>) {
      return std::type_identity<Map<Key, Value, Own...>>();
    } else {
      return std::type_identity<
          Map<Key, Value, std::hash<Key>>>();  // The solution's own.
    }
  }
  using Type = typename decltype(choose())::type;
};

#ifdef MEMOLAB_MAP
namespace std {
template <class Key, class Value, class... Own>
using memolab_map = typename MemolabLike<memolab::maps::MEMOLAB_MAP<int, int>,
                                         Key, Value, Own...>::Type;
}
#define unordered_map memolab_map
#endif
