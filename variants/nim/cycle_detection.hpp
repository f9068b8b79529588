// Cycle detection
// The window decides all that follows it: once it repeats, everything does.
// Time O(1): three flags can form only eight windows. Space O(1).
// Bottleneck: it finds the same pattern again on every run.
#pragma once

#include <array>
#include <optional>

#include "variants/nim/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::nim {

class CycleDetection {
 public:
  static constexpr Heap kLargest = kLargestHeap;

  explicit CycleDetection(Heap /*stones*/) {
    std::array<std::optional<Heap>, 8> first_seen;
    bool last = false, second_last = true, third_last = true;
    for (Heap heap = 0;; ++heap) {
      auto& seen = first_seen[4 * third_last + 2 * second_last + last];
      if (seen) {
        start_ = *seen;
        period_ = heap - *seen;
        return;
      }
      seen = heap;
      table_[heap] = last;
      const bool won = !last || !second_last || !third_last;
      MEMOLAB_STORE(heap + 1, won);
      third_last = second_last;
      second_last = last;
      last = won;
    }
  }

  bool wins(Heap stones) const {
    if (stones < start_) return table_[stones];
    return table_[start_ + (stones - start_) % period_];
  }

 private:
  std::array<bool, 8> table_{};
  Heap start_ = 0, period_ = 0;
};

}  // namespace memolab::nim
