// Hash memo
// Remember each heap in a map, so that it is solved once.
// Time O(n). Space O(n), and n frames of stack.
// Bottleneck: every heap costs a hash and a map entry.
#pragma once

#include "variants/nim/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::nim {

template <template <class, class> class Map>
class HashMemo {
 public:
  static constexpr Heap kLargest = kLargestHeap;

  explicit HashMemo(Heap /*stones*/) {}

  bool wins(Heap stones) {
    MEMOLAB_CALL(stones);
    if (stones <= 3) return MEMOLAB_RESULT(stones > 0);
    if (const auto known = memo_.find(stones); known != memo_.end()) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(known->second);
    }
    const bool won =
        !wins(stones - 1) || !wins(stones - 2) || !wins(stones - 3);
    MEMOLAB_STORE(stones, won);
    return MEMOLAB_RESULT(memo_[stones] = won);
  }

 private:
  Map<Heap, bool> memo_;
};

}  // namespace memolab::nim
