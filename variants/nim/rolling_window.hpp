// Rolling window
// Keep only what the next step reads: the last three heaps.
// Time O(n). Space O(1).
// Bottleneck: it still takes one step for every stone.
#pragma once

#include "variants/nim/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::nim {

class RollingWindow {
 public:
  static constexpr Heap kLargest = kLargestHeap;

  explicit RollingWindow(Heap /*stones*/) {}

  static bool wins(Heap stones) {
    // Heap 0 is lost. The two below it can't be moved to, which is as good
    // for the opponent as winning them.
    bool last = false, second_last = true;
    bool older_two = true;  // Are the second and third last both won?
#pragma GCC unroll 2  // Or moving the flags costs as much as computing them.
    for (Heap heap = 0; heap < stones; ++heap) {
      const bool won = !last || !older_two;
      MEMOLAB_STORE(heap + 1, won);
      older_two = last && second_last;
      second_last = last;
      last = won;
    }
    return last;
  }
};

}  // namespace memolab::nim
