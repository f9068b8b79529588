// Iterative DP
// Fill the table from the lowest stair upward: no recursion, so no stack.
// Time O(n). Space O(n).
// Bottleneck: it keeps every stair, yet reads only the last two.
#pragma once

#include <vector>

#include "variants/climbing_stairs/problem.hpp"
#include "variants/observe.hpp"

namespace memolab::climbing_stairs {

class IterativeDp {
 public:
  static constexpr int kLargest = kLargestInCount;

  explicit IterativeDp(int n) : table_(n + 1, 1) {
    for (int stairs = 2; stairs <= n; ++stairs) {
      Count count = table_[MEMOLAB_READ(stairs - 1)];
      count += table_[MEMOLAB_READ(stairs - 2)];
      MEMOLAB_STORE(stairs, count);
      table_[stairs] = count;
    }
  }

  Count ways(int stairs) const { return table_[stairs]; }

 private:
  std::vector<Count> table_;
};

}  // namespace memolab::climbing_stairs
