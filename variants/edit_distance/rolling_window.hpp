// Rolling window
// Keep only one row, and the cell that is diagonally above the current one.
// Time O(n^2). Space O(n).
// Bottleneck: neighbouring cells differ by 1 at most, but each takes 32 bits.
#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "variants/edit_distance/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::edit_distance {

class RollingWindow {
 public:
  static constexpr int kLargest = kLongestWord;

  RollingWindow(Word a, Word b) : row_(b.size() + 1) {
    std::iota(row_.begin(), row_.end(), 0);
    for (int i = 1; i <= length(a); ++i) {
      int diagonal = std::exchange(row_[0], i);
      for (int j = 1; j <= length(b); ++j) {
        const int deleting = row_[j] + 1;
        const int inserting = row_[j - 1] + 1;
        const int pairing = diagonal + (a[i - 1] != b[j - 1]);
        const int best = std::min({deleting, pairing, inserting});
        MEMOLAB_STORE(Cell(i, j), best);
        diagonal = std::exchange(row_[j], best);
      }
    }
  }

  int distance(int /*i*/, int j) const { return row_[j]; }

 private:
  std::vector<int> row_;
};

}  // namespace memolab::edit_distance
