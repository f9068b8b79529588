// The fixed geometry of vectors and blocks. Nothing here depends on a total.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "variants/can_i_win/bits/block.hpp"
#include "variants/can_i_win/subsets.hpp"

namespace memolab::can_i_win::bits {

// Bit p stands for the set p of small numbers. A narrow vector uses the start.
struct alignas(64) Mask {
  std::array<Word, 8> words{};

  constexpr void add(Set set) { words[set / 64] |= Word{1} << set % 64; }
};

struct Masks {
  static constexpr int kLargestSum = sum_up_to(kVectorNumbers);

  constexpr Masks() {
    for (Set set = 0; set < Set{1} << kVectorNumbers; ++set) {
      for (int i = 0; i < 4; ++i) {
        if (std::popcount(set) >> i & 1) size_with_bit[i].add(set);
      }
      for (int i = 0; i < kVectorNumbers; ++i) {
        if (set >> i & 1) with_bit[i].add(set);
      }
      for (int sum = sum_of(set); sum >= 0; --sum) sum_at_least[sum].add(set);
    }
  }

  std::array<Mask, kVectorNumbers> with_bit;
  std::array<Mask, 4> size_with_bit;
  std::array<Mask, kLargestSum + 1> sum_at_least;
};

inline constexpr Masks kMasks;

// The vectors of a block in the order of solving: those with fewer numbers
// first. kSmall numbers index a vector's bits, and the rest index the vectors.
template <int kSmall>
struct Schedule {
  static constexpr int kNumbers = kBlockNumbers - kSmall;

  // Places are counted in words from the start of the block.
  struct Entry {
    std::uint16_t place;
    // The sum of its numbers, without the largest and with it.
    std::array<std::uint8_t, 2> sum;
    std::array<std::uint16_t, kNumbers> children;
  };

  static Entry entry_for(Set set) {
    Entry entry{};
    entry.place = set << (kSmall - 6);
    entry.sum[1] = sum_of(set << kSmall);
    entry.sum[0] = entry.sum[1] - std::bit_width(set << kSmall);
    int count = 0;
    for (Set left = entry.place; left != 0; left &= left - 1) {
      entry.children[count++] = entry.place ^ (left & -left);
    }
    return entry;
  }

  Schedule() {
    Entry* next = entries.data();
    for (int size = 0; size <= kNumbers; ++size) {
      of_size[size] = next;
      Set set = first_of_size(size);
      for (auto count = kChoose[kNumbers][size]; count > 0; --count) {
        *next++ = entry_for(set);
        set = next_of_same_size(set);
      }
    }
  }

  std::array<Entry, 1 << kNumbers> entries;
  std::array<const Entry*, kNumbers + 1> of_size;
};

}  // namespace memolab::can_i_win::bits
