// Can I Win: the rules, and the two questions that any variant can answer.
//
// A variant is a class built from (n, total). Its wins(used, remaining) says
// whether the player to move wins. From outside it is asked only about the
// start of the game and the positions one move later.
#pragma once

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace memolab::can_i_win {

using Flags = std::vector<bool>;  // Element i says whether i is used.
using Set = std::uint64_t;        // Bit i - 1 says whether i is used.

inline constexpr int kLargestInFlags = 65535;  // 1 + ... + n fits an int.
inline constexpr int kLargestInSet = 63;       // 2^n fits a Set.

constexpr Set bit(int number) { return Set{1} << (number - 1); }

constexpr std::int64_t sum_up_to(std::int64_t n) { return n * (n + 1) / 2; }

constexpr int sum_of(Set numbers) {
  int sum = 0;
  for (; numbers != 0; numbers &= numbers - 1) {
    sum += std::countr_zero(numbers) + 1;
  }
  return sum;
}

namespace detail {

template <class Variant>
void require_valid(int n, int total) {
  if (n < 1 || n > Variant::kLargest || total < 0) {
    throw std::out_of_range("n or total is outside this variant's range");
  }
}

// Does the player to move win once `pick` is taken? 0 takes nothing.
template <class Variant>
bool wins_after(Variant& variant, int pick, int n, int total) {
  if constexpr (requires { variant.wins(Set{}, total); }) {
    return variant.wins(pick == 0 ? 0 : bit(pick), total - pick);
  } else {
    Flags used(n + 1);
    used[pick] = pick != 0;
    return variant.wins(used, total - pick);
  }
}

}  // namespace detail

template <class Variant>
bool first_player_wins(int n, int total) {
  detail::require_valid<Variant>(n, total);
  if (total == 0) return true;
  if (total > sum_up_to(n)) return false;
  Variant variant(n, total);
  return detail::wins_after(variant, 0, n, total);
}

template <class Variant>
std::vector<int> winning_moves(int n, int total) {
  detail::require_valid<Variant>(n, total);
  if (total > sum_up_to(n)) return {};
  Variant variant(n, total);
  std::vector<int> moves;
  for (int pick = 1; pick <= n; ++pick) {
    if (pick >= total || !detail::wins_after(variant, pick, n, total)) {
      moves.push_back(pick);
    }
  }
  return moves;
}

}  // namespace memolab::can_i_win
