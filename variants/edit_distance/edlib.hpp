// edlib
// A library to measure against: Myers's algorithm, in a band that widens.
// Time O(n^2 / 64), and less if the words are alike. Space O(n).
#pragma once

#include <edlib.h>

#include "variants/edit_distance/rules.hpp"

namespace memolab::edit_distance {

class Edlib {
 public:
  static constexpr int kLargest = kLongestWord;

  Edlib(Word a, Word b) : a_(a), b_(b) {}

  int distance(int i, int j) const {
    const EdlibAlignResult result =
        edlibAlign(a_.data(), i, b_.data(), j, edlibDefaultAlignConfig());
    const int edits = result.editDistance;
    edlibFreeAlignResult(result);
    return edits;
  }

 private:
  Word a_, b_;
};

}  // namespace memolab::edit_distance
