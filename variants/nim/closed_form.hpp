// Closed form
// A multiple of 4 loses: if you take k, the opponent takes 4 - k.
// Time O(1). Space O(1).
#pragma once

#include "variants/nim/rules.hpp"

namespace memolab::nim {

class ClosedForm {
 public:
  static constexpr Heap kLargest = kLargestHeap;

  explicit ClosedForm(Heap /*stones*/) {}

  static bool wins(Heap stones) { return stones % 4 != 0; }
};

}  // namespace memolab::nim
