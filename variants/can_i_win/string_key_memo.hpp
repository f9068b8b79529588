// String-key memo
// Remember each position in a map. Its key is a string, such as "1,0,1".
// Time O(n^2 2^n). Space O(n 2^n).
// Bottleneck: every call builds, allocates and hashes a string.
#pragma once

#include <string>

#include "variants/can_i_win/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

template <template <class, class> class Map>
class StringKeyMemo {
 public:
  static constexpr int kLargest = kLargestInFlags;

  StringKeyMemo(int n, int /*total*/) : n_(n) {}

  bool wins(Flags& used, int remaining) {
    MEMOLAB_CALL(used);
    if (remaining <= 0) return MEMOLAB_RESULT(false);
    const std::string key = key_of(used);
    if (const auto known = memo_.find(key); known != memo_.end()) {
      MEMOLAB_HIT();
      return MEMOLAB_RESULT(known->second);
    }
    bool won = false;
    for (int pick = 1; pick <= n_ && !won; ++pick) {
      if (used[pick]) continue;
      used[pick] = true;
      won = !wins(used, remaining - pick);
      used[pick] = false;
    }
    MEMOLAB_STORE(used, won);
    return MEMOLAB_RESULT(memo_[key] = won);
  }

 private:
  std::string key_of(const Flags& used) const {
    std::string key(2 * n_ - 1, ',');
    for (int number = 1; number <= n_; ++number) {
      key[2 * number - 2] = used[number] ? '1' : '0';
    }
    return key;
  }

  int n_;
  Map<std::string, bool> memo_;
};

}  // namespace memolab::can_i_win
