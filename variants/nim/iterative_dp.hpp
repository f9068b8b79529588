// Iterative DP
// Fill the table from the smallest heap upward: no recursion, so no stack.
// Time O(n). Space O(n).
// Bottleneck: it keeps every heap, yet reads only the last three.
#pragma once

#include <cstdint>
#include <vector>

#include "variants/nim/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::nim {

class IterativeDp {
 public:
  static constexpr Heap kLargest = kLargestInArray;

  explicit IterativeDp(Heap stones) : table_(stones + 1) {
    for (Heap heap = 1; heap <= stones; ++heap) {
      const bool won = heap <= 3 || !table_[MEMOLAB_READ(heap - 1)] ||
                       !table_[MEMOLAB_READ(heap - 2)] ||
                       !table_[MEMOLAB_READ(heap - 3)];
      MEMOLAB_STORE(heap, won);
      table_[heap] = won;
    }
  }

  bool wins(Heap stones) const { return table_[stones]; }

 private:
  std::vector<std::uint8_t> table_;
};

}  // namespace memolab::nim
