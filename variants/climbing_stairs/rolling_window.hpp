// Rolling window
// Keep only what the next step reads: the last two stairs.
// Time O(n). Space O(1).
// Bottleneck: it still takes one step for every stair.
#pragma once

#include "variants/climbing_stairs/problem.hpp"
#include "variants/observe.hpp"

namespace memolab::climbing_stairs {

class RollingWindow {
 public:
  static constexpr int kLargest = kLargestInCount;

  explicit RollingWindow(int /*n*/) {}

  static Count ways(int n) {
    Count before = 1, last = 1;
    for (int stairs = 2; stairs <= n; ++stairs) {
      const Count count = last + before;
      MEMOLAB_STORE(stairs, count);
      before = last;
      last = count;
    }
    return last;
  }
};

}  // namespace memolab::climbing_stairs
