// Pure bitmask memo
// The integer is the position itself, so there is no key to build.
// Time O(n 2^n). Space O(2^n).
// Bottleneck: every lookup hashes, then follows pointers through memory.
#pragma once

#include "variants/can_i_win/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

template <template <class, class> class Map>
class PureBitmaskMemo {
 public:
  static constexpr int kLargest = kLargestInSet;

  PureBitmaskMemo(int n, int /*total*/) : n_(n) {}

  bool wins(Set used, int remaining) {
    MEMOLAB_CALL(used);
    if (remaining <= 0) return MEMOLAB_RESULT(false);
    if (const auto known = memo_.find(used); known != memo_.end()) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(known->second);
    }
    bool won = false;
    for (int pick = 1; pick <= n_ && !won; ++pick) {
      if (used & bit(pick)) continue;
      won = !wins(used | bit(pick), remaining - pick);
    }
    MEMOLAB_STORE(used, won);
    return MEMOLAB_RESULT(memo_[used] = won);
  }

 private:
  int n_;
  Map<Set, bool> memo_;
};

}  // namespace memolab::can_i_win
