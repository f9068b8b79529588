// Array memo
// The keys are the integers below 2^n, so an array can replace the hash map.
// Time O(n 2^n). Space O(2^n).
// Bottleneck: it still makes millions of calls, and each one costs time.
#pragma once

#include <cstdint>
#include <vector>

#include "variants/can_i_win/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

class ArrayMemo {
 public:
  static constexpr int kLargest = kLargestInSet;

  ArrayMemo(int n, int /*total*/) : n_(n), memo_(Set{1} << n) {}

  bool wins(Set used, int remaining) {
    MEMOLAB_CALL(used);
    if (remaining <= 0) return MEMOLAB_RESULT(false);
    if (memo_[used] != kUnknown) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(memo_[used] == kWin);
    }
    bool won = false;
    for (int pick = 1; pick <= n_ && !won; ++pick) {
      if (used & bit(pick)) continue;
      won = !wins(used | bit(pick), remaining - pick);
    }
    MEMOLAB_STORE(used, won);
    memo_[used] = won ? kWin : kLoss;
    return MEMOLAB_RESULT(won);
  }

 private:
  enum Outcome : std::uint8_t { kUnknown, kLoss, kWin };

  int n_;
  std::vector<Outcome> memo_;
};

}  // namespace memolab::can_i_win
