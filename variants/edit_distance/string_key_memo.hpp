// String-key memo
// Remember each pair of lengths, keyed by the two joined with a comma.
// Time O(n^2). Space O(n^2).
// Bottleneck: every call builds and hashes a string.
#pragma once

#include <algorithm>
#include <string>

#include "variants/edit_distance/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::edit_distance {

template <template <class, class> class Map>
class StringKeyMemo {
 public:
  static constexpr int kLargest = kLongestWord;

  StringKeyMemo(Word a, Word b) : a_(a), b_(b) {}

  int distance(int i, int j) {
    MEMOLAB_CALL(Cell(i, j));
    if (i == 0 || j == 0) return MEMOLAB_RESULT(i + j);
    const std::string key = std::to_string(i) + "," + std::to_string(j);
    if (const auto known = memo_.find(key); known != memo_.end()) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(known->second);
    }
    const int deleting = distance(i - 1, j) + 1;
    const int inserting = distance(i, j - 1) + 1;
    const int pairing = distance(i - 1, j - 1) + (a_[i - 1] != b_[j - 1]);
    const int best = std::min({deleting, inserting, pairing});
    MEMOLAB_STORE(Cell(i, j), best);
    return MEMOLAB_RESULT(memo_[key] = best);
  }

 private:
  Word a_, b_;
  Map<std::string, int> memo_;
};

}  // namespace memolab::edit_distance
