// Iterative DP
// Fill the table from amount 0 upward: no recursion, so no stack.
// Time O(k n) for k kinds and amount n. Space O(n).
// Bottleneck: it keeps every amount, but looks back only by the largest coin.
#pragma once

#include <algorithm>
#include <vector>

#include "variants/coin_change/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::coin_change {

class IterativeDp {
 public:
  static constexpr int kLargest = kLargestAmount;

  IterativeDp(const Coins& coins, int amount) : table_(amount + 1) {
    for (int rest = 1; rest <= amount; ++rest) {
      int best = kNoWay;
      for (const int coin : coins) {
        if (coin > rest) continue;
        best = std::min(best, 1 + table_[MEMOLAB_READ(rest - coin)]);
      }
      MEMOLAB_STORE(rest, best);
      table_[rest] = best;
    }
  }

  int fewest(int rest) const { return table_[rest]; }

 private:
  std::vector<int> table_;
};

}  // namespace memolab::coin_change
