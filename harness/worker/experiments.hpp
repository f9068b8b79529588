// Altered maps that separate the causes of a map's speed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "harness/catalog/map_traits.hpp"
#include "harness/worker/register_solver.hpp"

namespace memolab::worker {

// The 64-bit finaliser of SplitMix.
struct CommonHash {
  using is_avalanching = void;  // Or Boost would mix the result again.

  std::size_t operator()(std::uint64_t key) const noexcept {
    key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
    key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
    return key ^ (key >> 31);
  }
};

// How many states the coming input stores, known from an earlier count.
inline std::size_t states_to_reserve = 0;

template <template <class, class> class Map>
struct Altered {
  template <class Key, class Value>
  using SameHash =
      typename catalog::WithHash<Map<Key, Value>, CommonHash>::Type;

  template <class Key, class Value>
  struct Reserved : Map<Key, Value> {
    Reserved() { this->reserve(states_to_reserve); }
  };
};

// A tree has neither a hash function nor a capacity, and so takes no part.
template <class P, template <template <class, class> class> class Variant,
          template <class, class> class Map>
void register_experiments(const std::string& id) {
  if constexpr (catalog::TakesAHash<Map<int, bool>>)
    register_solver<P, Variant<Altered<Map>::template SameHash>>(id +
                                                                 "+same_hash");
  if constexpr (catalog::Reserves<Map<int, bool>>)
    register_solver<P, Variant<Altered<Map>::template Reserved>>(id +
                                                                 "+reserved");
}

}  // namespace memolab::worker
