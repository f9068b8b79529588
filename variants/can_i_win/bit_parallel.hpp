// Bit parallel
// Store each position as one bit. One instruction then solves hundreds.
// Time O(n 2^n / w) for w bits a vector. Space O(2^n / sqrt n) bits.
// Bottleneck: it is still exponential. We know of no closed form.
#pragma once

#include <cstdint>
#include <utility>

#include "variants/can_i_win/bits/layer.hpp"
#include "variants/can_i_win/rules.hpp"
#include "variants/observe.hpp"

namespace memolab::can_i_win {

// The rolling window again, but over blocks: the 20 smallest numbers index
// the bits of a block, and the rest index the blocks. bits/kernel.hpp has
// the moves within a block.
class BitParallel {
 public:
  static constexpr int kLargest = kLargestInSet;

  BitParallel(int n, int total) : n_(n), layer_(n, total), below_(n, total) {
    for (int size = 0; size <= bits::outer_numbers(n); ++size) {
      std::swap(layer_, below_);
      layer_.solve(size, below_);
      MEMOLAB_STORE_MANY(layer_.open_positions());
    }
  }

  bool wins(Set used, int remaining) const {
    const Set left = first_of_size(n_) & ~used;
    const bits::Layer& home = used >> bits::kBlockNumbers ? below_ : layer_;
    return remaining > 0 && !home.is_lost(left);
  }

  static std::uint64_t bytes_needed(int n, int total) {
    return total > sum_up_to(n) ? 0 : bits::bytes_of_two_layers(n);
  }

 private:
  int n_;
  bits::Layer layer_, below_;
};

}  // namespace memolab::can_i_win
