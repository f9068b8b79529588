// Naive recursion
// Try every move, and win if one of them leaves the opponent losing.
// Time O(n!). Space O(n).
// Bottleneck: picking 1 then 2, or 2 then 1, solves one position twice.
#pragma once

#include "variants/can_i_win/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

class NaiveRecursion {
 public:
  static constexpr int kLargest = kLargestInFlags;

  NaiveRecursion(int n, int /*total*/) : n_(n) {}

  bool wins(Flags& used, int remaining) {
    MEMOLAB_CALL(used);
    if (remaining <= 0) return MEMOLAB_RESULT(false);
    bool won = false;
    for (int pick = 1; pick <= n_ && !won; ++pick) {
      if (used[pick]) continue;
      used[pick] = true;
      won = !wins(used, remaining - pick);
      used[pick] = false;
    }
    return MEMOLAB_RESULT(won);
  }

 private:
  int n_;
};

}  // namespace memolab::can_i_win
