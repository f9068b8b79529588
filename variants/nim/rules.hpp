// Nim Game: the rules, and the two questions that any variant can answer.
//
// A variant is a class built from the starting heap. Its wins(stones) says
// whether the player to move wins, for any heap up to that one.
#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>
#include <vector>

namespace memolab::nim {

using Heap = std::int64_t;

inline constexpr int kMostTaken = 3;
inline constexpr Heap kLargestHeap = std::numeric_limits<Heap>::max();
inline constexpr Heap kLargestInArray = kLargestHeap - 1;  // Heap 0 has a cell.

namespace detail {

template <class Variant>
void require_valid(Heap stones) {
  if (stones < 0 || stones > Variant::kLargest) {
    throw std::out_of_range("the heap is outside this variant's range");
  }
}

}  // namespace detail

template <class Variant>
bool first_player_wins(Heap stones) {
  detail::require_valid<Variant>(stones);
  return Variant(stones).wins(stones);
}

template <class Variant>
std::vector<int> winning_moves(Heap stones) {
  detail::require_valid<Variant>(stones);
  Variant variant(stones);
  std::vector<int> moves;
  for (int take = 1; take <= kMostTaken && take <= stones; ++take) {
    if (!variant.wins(stones - take)) moves.push_back(take);
  }
  return moves;
}

}  // namespace memolab::nim
