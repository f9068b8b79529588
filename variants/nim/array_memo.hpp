// Array memo
// Heaps are small consecutive integers, so an array can replace the hash map.
// Time O(n). Space O(n), and n frames of stack.
// Bottleneck: the recursion goes n calls deep before it returns once.
#pragma once

#include <cstdint>
#include <vector>

#include "variants/nim/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::nim {

class ArrayMemo {
 public:
  static constexpr Heap kLargest = kLargestInArray;

  explicit ArrayMemo(Heap stones) : memo_(stones + 1) {}

  bool wins(Heap stones) {
    MEMOLAB_CALL(stones);
    if (stones <= 3) return MEMOLAB_RESULT(stones > 0);
    if (memo_[stones] != kUnknown) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(memo_[stones] == kWin);
    }
    const bool won =
        !wins(stones - 1) || !wins(stones - 2) || !wins(stones - 3);
    MEMOLAB_STORE(stones, won);
    memo_[stones] = won ? kWin : kLoss;
    return MEMOLAB_RESULT(won);
  }

 private:
  enum Outcome : std::uint8_t { kUnknown, kLoss, kWin };

  std::vector<Outcome> memo_;
};

}  // namespace memolab::nim
