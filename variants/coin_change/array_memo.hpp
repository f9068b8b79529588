// Array memo
// Amounts are small integers, so an array can replace the hash map.
// Time O(k n) for k kinds and amount n. Space O(n), and n frames of stack.
// Bottleneck: with a small coin, a large amount overflows the stack.
#pragma once

#include <algorithm>
#include <vector>

#include "variants/coin_change/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::coin_change {

class ArrayMemo {
 public:
  static constexpr int kLargest = kLargestAmount;

  ArrayMemo(const Coins& coins, int amount)
      : coins_(coins), memo_(amount + 1, kUnknown) {}

  int fewest(int rest) {
    MEMOLAB_CALL(rest);
    if (rest == 0) return MEMOLAB_RESULT(0);
    if (memo_[rest] != kUnknown) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(memo_[rest]);
    }
    int best = kNoWay;
    for (const int coin : coins_) {
      if (coin <= rest) best = std::min(best, 1 + fewest(rest - coin));
    }
    MEMOLAB_STORE(rest, best);
    return MEMOLAB_RESULT(memo_[rest] = best);
  }

 private:
  static constexpr int kUnknown = -1;  // Not the same as kNoWay.

  const Coins& coins_;
  std::vector<int> memo_;
};

}  // namespace memolab::coin_change
