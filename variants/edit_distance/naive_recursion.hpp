// Naive recursion
// Try all three: delete the last letter, insert one, or pair the last two.
// Time O(5.83^n). Space O(n) of stack.
// Bottleneck: different orders of edits reach the same i and j many times.
#pragma once

#include <algorithm>

#include "variants/edit_distance/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::edit_distance {

class NaiveRecursion {
 public:
  static constexpr int kLargest = kLongestWord;

  NaiveRecursion(Word a, Word b) : a_(a), b_(b) {}

  int distance(int i, int j) {
    MEMOLAB_CALL(Cell(i, j));
    if (i == 0 || j == 0) return MEMOLAB_RESULT(i + j);
    const int deleting = distance(i - 1, j) + 1;
    const int inserting = distance(i, j - 1) + 1;
    const int pairing = distance(i - 1, j - 1) + (a_[i - 1] != b_[j - 1]);
    const int best = std::min({deleting, inserting, pairing});
    return MEMOLAB_RESULT(best);
  }

 private:
  Word a_, b_;
};

}  // namespace memolab::edit_distance
