// Vector-bitmask memo
// Make the key a bitmask: an integer with one bit for each used number.
// Time O(n^2 2^n). Space O(2^n).
// Bottleneck: every call walks all n flags to rebuild the key.
#pragma once

#include "variants/can_i_win/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

template <template <class, class> class Map>
class VectorBitmaskMemo {
 public:
  static constexpr int kLargest = kLargestInSet;

  VectorBitmaskMemo(int n, int /*total*/) : n_(n) {}

  bool wins(Flags& used, int remaining) {
    MEMOLAB_CALL(used);
    if (remaining <= 0) return MEMOLAB_RESULT(false);
    const Set key = key_of(used);
    if (const auto known = memo_.find(key); known != memo_.end()) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(known->second);
    }
    bool won = false;
    for (int pick = 1; pick <= n_ && !won; ++pick) {
      if (used[pick]) continue;
      used[pick] = true;
      won = !wins(used, remaining - pick);
      used[pick] = false;
    }
    MEMOLAB_STORE(used, won);
    return MEMOLAB_RESULT(memo_[key] = won);
  }

 private:
  Set key_of(const Flags& used) const {
    Set key = 0;
    for (int number = 1; number <= n_; ++number) {
      if (used[number]) key |= bit(number);
    }
    return key;
  }

  int n_;
  Map<Set, bool> memo_;
};

}  // namespace memolab::can_i_win
