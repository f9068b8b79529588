// Naive recursion
// Try taking 1, 2 and 3, and win if one of them leaves the opponent losing.
// Time O(1.63^n). Space O(n) of stack.
// Bottleneck: the same heap is solved again on every path that reaches it.
#pragma once

#include "variants/nim/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::nim {

class NaiveRecursion {
 public:
  static constexpr Heap kLargest = kLargestHeap;

  explicit NaiveRecursion(Heap /*stones*/) {}

  bool wins(Heap stones) {
    MEMOLAB_CALL(stones);
    if (stones <= 3) return MEMOLAB_RESULT(stones > 0);
    const bool won =
        !wins(stones - 1) || !wins(stones - 2) || !wins(stones - 3);
    return MEMOLAB_RESULT(won);
  }
};

}  // namespace memolab::nim
