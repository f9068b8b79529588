// Naive recursion
// Try each coin as the first, and keep the best way to pay the rest.
// Time O(k^n) for k kinds and amount n. Space O(n) of stack.
// Bottleneck: paying 1 then 2, or 2 then 1, solves the same amount twice.
#pragma once

#include <algorithm>

#include "variants/coin_change/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::coin_change {

class NaiveRecursion {
 public:
  static constexpr int kLargest = kLargestAmount;

  NaiveRecursion(const Coins& coins, int /*amount*/) : coins_(coins) {}

  int fewest(int rest) {
    MEMOLAB_CALL(rest);
    if (rest == 0) return MEMOLAB_RESULT(0);
    int best = kNoWay;  // Larger than any real count, so min() passes it over.
    for (const int coin : coins_) {
      if (coin <= rest) best = std::min(best, 1 + fewest(rest - coin));
    }
    return MEMOLAB_RESULT(best);
  }

 private:
  const Coins& coins_;
};

}  // namespace memolab::coin_change
