// Iterative DP
// Fill the table row by row: each cell reads three that are filled already.
// Time O(n^2). Space O(n^2).
// Bottleneck: it keeps every row, yet reads only the one above.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "variants/edit_distance/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::edit_distance {

class IterativeDp {
 public:
  static constexpr int kLargest = kLongestWord;

  IterativeDp(Word a, Word b)
      : width_(b.size() + 1), table_((a.size() + 1) * width_) {
    for (int i = 0; i <= length(a); ++i) at({i, 0}) = i;
    for (int j = 0; j <= length(b); ++j) at({0, j}) = j;
    for (int i = 1; i <= length(a); ++i) {
      for (int j = 1; j <= length(b); ++j) {
        const int deleting = at(MEMOLAB_READ(Cell(i - 1, j))) + 1;
        const int inserting = at(MEMOLAB_READ(Cell(i, j - 1))) + 1;
        const int diagonal = at(MEMOLAB_READ(Cell(i - 1, j - 1)));
        const int pairing = diagonal + (a[i - 1] != b[j - 1]);
        const int best = std::min({deleting, pairing, inserting});
        MEMOLAB_STORE(Cell(i, j), best);
        at({i, j}) = best;
      }
    }
  }

  int distance(int i, int j) { return at({i, j}); }

 private:
  int& at(Cell cell) { return table_[cell.first * width_ + cell.second]; }

  std::size_t width_;
  std::vector<int> table_;
};

}  // namespace memolab::edit_distance
