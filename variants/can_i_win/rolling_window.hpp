// Rolling window
// A set reads only sets with one more number, so keep just two such layers.
// Time O(n^2 2^n). Space O(2^n / sqrt n).
// Bottleneck: every read must first work out where the set is in its layer.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "variants/can_i_win/rules.hpp"
#include "variants/can_i_win/subsets.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

class RollingWindow {
 public:
  static constexpr int kLargest = kLargestInSet;

  RollingWindow(int n, int total) {
    for (int size = n; size >= 0; --size) {
      above_ = std::move(layer_);
      layer_.assign(kChoose[n][size], false);
      Set used = first_of_size(size);
      for (std::uint8_t& won : layer_) {
        if (sum_of(used) < total) {
          for (int pick = 1; pick <= n && !won; ++pick) {
            if (used & bit(pick)) continue;
            won = !above_[rank_of(MEMOLAB_READ(used | bit(pick)))];
          }
          MEMOLAB_STORE(used, won);
        }
        used = next_of_same_size(used);
      }
    }
  }

  bool wins(Set used, int /*remaining*/) const {
    return (used == 0 ? layer_ : above_)[rank_of(used)];
  }

 private:
  std::vector<std::uint8_t> layer_, above_;
};

}  // namespace memolab::can_i_win
