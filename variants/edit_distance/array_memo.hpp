// Array memo
// The keys are consecutive integers, so an array can replace the hash map.
// Time O(n^2). Space O(n^2).
// Bottleneck: each cell makes three calls, which a loop could do without.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "variants/edit_distance/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::edit_distance {

class ArrayMemo {
 public:
  static constexpr int kLargest = kLongestWord;

  ArrayMemo(Word a, Word b)
      : a_(a), b_(b), memo_((a.size() + 1) * (b.size() + 1), kUnknown) {}

  int distance(int i, int j) {
    MEMOLAB_CALL(Cell(i, j));
    if (i == 0 || j == 0) return MEMOLAB_RESULT(i + j);
    const std::size_t key = i * (b_.size() + 1) + j;
    if (memo_[key] != kUnknown) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(memo_[key]);
    }
    const int deleting = distance(i - 1, j) + 1;
    const int inserting = distance(i, j - 1) + 1;
    const int pairing = distance(i - 1, j - 1) + (a_[i - 1] != b_[j - 1]);
    const int best = std::min({deleting, inserting, pairing});
    MEMOLAB_STORE(Cell(i, j), best);
    return MEMOLAB_RESULT(memo_[key] = best);
  }

 private:
  static constexpr int kUnknown = -1;

  Word a_, b_;
  std::vector<int> memo_;
};

}  // namespace memolab::edit_distance
