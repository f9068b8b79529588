// Hash memo
// Remember each stair in a map, so that it is solved once.
// Time O(n). Space O(n), and n frames of stack.
// Bottleneck: every stair costs a hash and a map entry.
#pragma once

#include "variants/climbing_stairs/problem.hpp"
#include "variants/observe.hpp"

namespace memolab::climbing_stairs {

template <template <class, class> class Map>
class HashMemo {
 public:
  static constexpr int kLargest = kLargestInCount;

  explicit HashMemo(int /*n*/) {}

  Count ways(int stairs) {
    MEMOLAB_CALL(stairs);
    if (stairs <= 1) return MEMOLAB_RESULT(1);
    if (const auto known = memo_.find(stairs); known != memo_.end()) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(known->second);
    }
    Count count = ways(stairs - 1);
    count += ways(stairs - 2);
    MEMOLAB_STORE(stairs, count);
    return MEMOLAB_RESULT(memo_[stairs] = count);
  }

 private:
  Map<int, Count> memo_;
};

}  // namespace memolab::climbing_stairs
