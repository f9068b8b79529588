// Bit parallel
// Advanced: keep how cells differ, as bits. One step fills a strip of 64.
// Time O(n^2 / 64). Space O(n).
// Bottleneck: each step waits for the one before, so the processor idles.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "variants/edit_distance/rules.hpp"
#include "variants/edit_distance/slopes.hpp"
#include "variants/observe.hpp"

namespace memolab::edit_distance {

// Myers's algorithm. Each strip of 64 columns is swept from top to bottom, and
// leaves for the next how its last column changes from row to row.
class BitParallel {
 public:
  static constexpr int kLargest = kLongestWord;

  BitParallel(Word a, Word b) : row_(length(a)) {
    std::vector<std::int8_t> edge(a.size(), 1);
    for (int first = 0; first < length(b); first += 64) {
      const Word strip = b.substr(first, 64);
      std::array<Bits, 256> places{};
      for (int j = 0; j < length(strip); ++j)
        places[Byte(strip[j])] |= Bits{1} << j;
      Slopes slopes;
      for (int i = 0; i < length(a); ++i)
        step(slopes, places[Byte(a[i])], edge[i]);
      MEMOLAB_STORE_MANY(a.size() * strip.size());
      row_.append(slopes);
    }
  }

  int distance(int /*i*/, int j) const { return row_[j]; }

 private:
  using Bits = std::uint64_t;
  using Byte = unsigned char;

  // The idea: `level` cells equal the one diagonally above; the sum carries a
  // match along a run of rises. `more` and `less` compare with the cell above.
  static void step(Slopes& slopes, Bits matches, std::int8_t& edge) {
    const auto [rises, falls] = slopes;
    const Bits more_in = edge > 0, less_in = edge < 0;
    const Bits seeds = matches | less_in;
    const Bits level = (((seeds & rises) + rises) ^ rises) | seeds | falls;
    const Bits more = falls | ~(level | rises), less = level & rises;
    edge = static_cast<std::int8_t>((more >> 63) - (less >> 63));
    const Bits more_left = more << 1 | more_in, less_left = less << 1 | less_in;
    slopes = {less_left | ~(level | more_left), level & more_left};
  }

  SlopedRow row_;
};

}  // namespace memolab::edit_distance
