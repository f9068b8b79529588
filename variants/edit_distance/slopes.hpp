// A row of the table, kept as how each cell differs from the one to its left.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace memolab::edit_distance {

// 64 cells. Each is 1 more than its left neighbour, 1 less, or the same.
struct Slopes {
  std::uint64_t rises = ~std::uint64_t{0};  // As in the first row: 0, 1, 2, ...
  std::uint64_t falls = 0;
};

class SlopedRow {
 public:
  explicit SlopedRow(int first) : starts_{first} {}

  void append(Slopes slopes) {
    blocks_.push_back(slopes);
    starts_.push_back(starts_.back() + climb(slopes, ~std::uint64_t{0}));
  }

  int operator[](int j) const {
    if (j % 64 == 0) return starts_[j / 64];
    return starts_[j / 64] +
           climb(blocks_[j / 64], (std::uint64_t{1} << j % 64) - 1);
  }

 private:
  static int climb(Slopes slopes, std::uint64_t cells) {
    return std::popcount(slopes.rises & cells) -
           std::popcount(slopes.falls & cells);
  }

  std::vector<Slopes> blocks_;
  std::vector<int> starts_;
};

}  // namespace memolab::edit_distance
