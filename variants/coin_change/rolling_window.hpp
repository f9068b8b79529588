// Rolling window
// Keep only the last amounts, in a ring: each new one replaces the oldest.
// Time O(k n) for k kinds and amount n. Space O(c) for a largest coin of c.
// Bottleneck: without the table, the coins can no longer be read back.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "variants/coin_change/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::coin_change {

class RollingWindow {
 public:
  static constexpr int kLargest = kLargestAmount;

  RollingWindow(const Coins& coins, int /*amount*/) : coins_(coins) {}

  int fewest(int amount) const {
    unsigned reach = 1;
    for (const int coin : coins_) {
      if (coin <= amount) reach = std::max<unsigned>(reach, coin);
    }
    std::vector<int> ring(std::bit_ceil(reach));  // Its size is a power of 2.
    const std::size_t mask = ring.size() - 1;     // x & mask is x % size.
    for (int rest = 1; rest <= amount; ++rest) {
      int best = kNoWay;
      for (const int coin : coins_) {
        if (coin > rest) continue;
        best = std::min(best, 1 + ring[MEMOLAB_READ(rest - coin) & mask]);
      }
      MEMOLAB_STORE(rest, best);
      ring[rest & mask] = best;
    }
    return ring[amount & mask];
  }

 private:
  const Coins& coins_;
};

}  // namespace memolab::coin_change
