// Naive recursion
// Add the ways that end with a step of 1 to those that end with a step of 2.
// Time O(1.62^n). Space O(n) of stack.
// Bottleneck: the same stair is solved again on every path that reaches it.
#pragma once

#include "variants/climbing_stairs/problem.hpp"
#include "variants/observe.hpp"

namespace memolab::climbing_stairs {

class NaiveRecursion {
 public:
  static constexpr int kLargest = kLargestInCount;

  explicit NaiveRecursion(int /*n*/) {}

  Count ways(int stairs) {
    MEMOLAB_CALL(stairs);
    if (stairs <= 1) return MEMOLAB_RESULT(1);
    Count count = ways(stairs - 1);
    count += ways(stairs - 2);
    return MEMOLAB_RESULT(count);
  }
};

}  // namespace memolab::climbing_stairs
