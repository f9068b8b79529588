// Hash memo
// Remember each amount in a map, even one that can't be paid.
// Time O(k n) for k kinds and amount n. Space O(n), and n frames of stack.
// Bottleneck: every call hashes, then follows pointers through memory.
#pragma once

#include <algorithm>

#include "variants/coin_change/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::coin_change {

template <template <class, class> class Map>
class HashMemo {
 public:
  static constexpr int kLargest = kLargestAmount;

  HashMemo(const Coins& coins, int /*amount*/) : coins_(coins) {}

  int fewest(int rest) {
    MEMOLAB_CALL(rest);
    if (rest == 0) return MEMOLAB_RESULT(0);
    if (const auto known = memo_.find(rest); known != memo_.end()) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(known->second);
    }
    int best = kNoWay;
    for (const int coin : coins_) {
      if (coin <= rest) best = std::min(best, 1 + fewest(rest - coin));
    }
    MEMOLAB_STORE(rest, best);
    return MEMOLAB_RESULT(memo_[rest] = best);
  }

 private:
  const Coins& coins_;
  Map<int, int> memo_;
};

}  // namespace memolab::coin_change
