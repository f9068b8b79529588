// Array memo
// Stairs are small consecutive integers, so an array can replace the hash map.
// Time O(n). Space O(n), and n frames of stack.
// Bottleneck: calls cost time, and we can work out their order ourselves.
#pragma once

#include <vector>

#include "variants/climbing_stairs/problem.hpp"
#include "variants/observe.hpp"

namespace memolab::climbing_stairs {

class ArrayMemo {
 public:
  static constexpr int kLargest = kLargestInCount;

  explicit ArrayMemo(int n) : memo_(n + 1, kUnknown) {}

  Count ways(int stairs) {
    MEMOLAB_CALL(stairs);
    if (stairs <= 1) return MEMOLAB_RESULT(1);
    if (memo_[stairs] != kUnknown) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(memo_[stairs]);
    }
    Count count = ways(stairs - 1);
    count += ways(stairs - 2);
    MEMOLAB_STORE(stairs, count);
    return MEMOLAB_RESULT(memo_[stairs] = count);
  }

 private:
  static constexpr Count kUnknown = 0;  // Every stair has at least one way.

  std::vector<Count> memo_;
};

}  // namespace memolab::climbing_stairs
