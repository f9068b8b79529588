// Counting, listing and numbering the sets of one size.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "variants/can_i_win/rules.hpp"

namespace memolab::can_i_win {

// Pascal's triangle: kChoose[n][k] sets of k numbers can be drawn from n.
inline constexpr auto kChoose = [] {
  std::array<std::array<std::uint64_t, 65>, 64> choose{};
  choose[0][0] = 1;
  for (int n = 1; n < 64; ++n) {
    choose[n][0] = 1;
    for (int k = 1; k <= n; ++k) {
      choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
  }
  return choose;
}();

constexpr Set first_of_size(int size) { return (Set{1} << size) - 1; }

// The next larger integer with as many bits set (Gosper's method).
constexpr Set next_of_same_size(Set set) {
  if (set == 0) return 0;
  const Set carried = set + (set & -set);
  return carried | ((set ^ carried) >> 2 >> std::countr_zero(set));
}

// How many sets of the same size come before this one.
constexpr std::uint64_t rank_of(Set set) {
  std::uint64_t rank = 0;
  for (int k = 1; set != 0; set &= set - 1, ++k) {
    rank += kChoose[std::countr_zero(set)][k];
  }
  return rank;
}

}  // namespace memolab::can_i_win
