// The blocks that have the same count of outer numbers left.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>

#include "variants/can_i_win/bits/block.hpp"
#include "variants/can_i_win/subsets.hpp"

namespace memolab::can_i_win::bits {

constexpr int outer_numbers(int n) { return std::max(0, n - kBlockNumbers); }

std::uint64_t bytes_of_two_layers(int n);

class Layer {
 public:
  Layer(int n, int total);

  // Becomes the layer of `size` outer numbers, given the one of size - 1.
  void solve(int size, const Layer& below);

  bool is_lost(Set left) const;

  // Those that need working out: the game goes on, and no one move ends it.
  std::uint64_t open_positions() const;

 private:
  struct Release {
    std::align_val_t alignment;
    void operator()(Word* words) const { operator delete(words, alignment); }
  };

  void allocate(int size);
  bool is_clear(Set outer) const;
  Word* block_of(Set outer) const;

  int n_;
  int slack_;
  int size_ = 0;
  std::unique_ptr<Word, Release> words_;
};

}  // namespace memolab::can_i_win::bits
