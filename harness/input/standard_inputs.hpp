// The inputs that matter: LeetCode's range, and the ones that cost the most.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/input/game.hpp"

namespace memolab {

inline constexpr std::int64_t kLeetCodeN = 20;
inline constexpr std::int64_t kLeetCodeTotal = 300;
inline constexpr std::int64_t kLeetCodeHeap = 2147483647;

// Cost depends wildly on the total. For even n up to 22 this is the total on
// which the memo variants make the most calls; elsewhere it is about the same
// share of 1 + ... + n as 132 is for n = 20. There it is a multiple of n + 1,
// which for even n the first player is proven to lose.
constexpr Input hard_input(std::int64_t n) {
  constexpr std::array<int, 12> kHardest{0,  3,  9,  14,  22,  37,
                                         56, 69, 90, 117, 132, 167};
  if (n % 2 == 0 && n <= 22) return {n, kHardest.at(n / 2)};
  return {n, (n * 66 + 105) / 210 * (n + 1)};
}

// The input on which the variants' verdicts differ the most.
constexpr Input instructive_input(Game game) {
  return game == Game::kNim ? Input{1348820612} : hard_input(kLeetCodeN);
}

// The input on which benchmarks set the variants side by side. Nim's is one
// that the recursive memos have the stack for.
constexpr Input standard_input(Game game) {
  return game == Game::kNim ? Input{10000} : hard_input(kLeetCodeN);
}

// LeetCode's Can I Win inputs with n from `first` to `last`, smallest first.
inline std::vector<Input> every_total(std::int64_t first, std::int64_t last) {
  std::vector<Input> inputs;
  for (std::int64_t n = first; n <= last; ++n) {
    for (std::int64_t total = 0; total <= kLeetCodeTotal; ++total) {
      inputs.push_back({n, total});
    }
  }
  return inputs;
}

inline std::vector<Input> every_heap(std::int64_t first, std::int64_t last) {
  std::vector<Input> inputs;
  for (std::int64_t heap = first; heap <= last; ++heap)
    inputs.push_back({heap});
  return inputs;
}

}  // namespace memolab
