// Iterative DP
// No recursion: fill a table, from the set of all numbers down to none.
// Time O(n 2^n). Space O(2^n), and no stack.
// Bottleneck: it visits and keeps every set, needed or not.
#pragma once

#include <cstdint>
#include <vector>

#include "variants/can_i_win/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

class IterativeDp {
 public:
  static constexpr int kLargest = kLargestInSet;

  IterativeDp(int n, int total) : table_(Set{1} << n) {
    for (Set used = table_.size(); used-- > 0;) {
      if (sum_of(used) >= total) continue;
      bool won = false;
      for (int pick = 1; pick <= n && !won; ++pick) {
        if (used & bit(pick)) continue;
        won = !table_[MEMOLAB_READ(used | bit(pick))];
      }
      MEMOLAB_STORE(used, won);
      table_[used] = won;
    }
  }

  bool wins(Set used, int /*remaining*/) const { return table_[used]; }

 private:
  std::vector<std::uint8_t> table_;
};

}  // namespace memolab::can_i_win
