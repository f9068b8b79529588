// Myers's step on many strips at once. dispatch.cpp includes this once for each
// instruction set.
//
// At time t, strip k works on row t - k. Strip k is lane k / kVectors of vector
// k % kVectors, so an edge passes from one vector to the next within its lane,
// and only once a round to the next lane. Several vectors hide each other's
// latency.
#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "variants/edit_distance/wave/wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace memolab::edit_distance::wave::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bits = std::uint64_t;
using Tag = hn::ScalableTag<Bits>;
using Vector = hn::Vec<Tag>;

constexpr int kLanes = hn::MaxLanes(Tag());
// With more than 16 strips, `places` would outgrow the first-level cache.
constexpr int kVectors = kLanes > 4 ? 2 : 4;
constexpr int kStrips = kLanes * kVectors;
// Memory is sized for the widest vectors, so that it counts the same
// everywhere.
constexpr int kMostLanes = 8, kMostStrips = 16;
static_assert(kLanes <= kMostLanes && kStrips <= kMostStrips);

// As in bit_parallel.hpp, but "more" is kept inverted, which saves two NOTs.
struct Strips {
  Vector rises, falls;
  Vector not_more, less;  // The edge that it passes on: 0 or 1.
};

// The idea: the same step on a vector, each lane (64 bits) of which is a strip.
HWY_INLINE void step(Strips& own, Vector matches, Vector not_more_in,
                     Vector less_in) {
  const Vector rises = own.rises, seeds = hn::Or(matches, less_in);
  const Vector carried = hn::Xor(hn::Add(hn::And(seeds, rises), rises), rises);
  const Vector level = hn::Or(carried, hn::Or(seeds, own.falls));
  const Vector not_more = hn::AndNot(own.falls, hn::Or(level, rises));
  const Vector less = hn::And(level, rises);
  const Vector not_more_left = hn::Or(hn::Add(not_more, not_more), not_more_in);
  const Vector less_left = hn::Or(hn::Add(less, less), less_in);
  own = {hn::Or(less_left, hn::AndNot(level, not_more_left)),
         hn::AndNot(not_more_left, level), hn::ShiftRight<63>(not_more),
         hn::ShiftRight<63>(less)};
}

// Each lane is on another row, so on another letter. For each letter and strip,
// `places` has a vector that is zero outside the strip's lane. Joining those
// with OR is quicker than a gather.
HWY_INLINE Vector matches_of(const Bits* places, const std::uint32_t* row,
                             int first_strip) {
  Vector matches = hn::Zero(Tag());
#pragma GCC unroll 8
  for (int strip = first_strip, lane = 0; lane < kLanes;
       ++lane, strip += kVectors)
    matches =
        hn::Or(matches, hn::Load(Tag(), places + row[-strip] + strip * kLanes));
  return matches;
}

// Before its first row a strip meets no match and a level edge, which leave it
// as it is. After its last row it is read out, and its lane runs on unheeded.
static HWY_NOINLINE void sweep(const Bits* places, const std::uint32_t* rows,
                               std::uint8_t* edges, int height, int strips,
                               SlopedRow& last_row) {
  const Tag tag;
  const Vector zero = hn::Zero(tag), one = hn::Set(tag, 1);
  std::array<std::int64_t, kLanes> previous_lane{};
  for (int lane = 0; lane < kLanes; ++lane)
    previous_lane[lane] = (lane + kLanes - 1) % kLanes;
  const auto rotation = hn::SetTableIndices(tag, previous_lane.data());
  const auto first_lane = hn::FirstN(tag, 1);
  // An implicit constructor would be compiled for another instruction set.
  const Strips level{hn::Not(zero), zero, one, zero};
  std::array<Strips, 4> all{level, level, level, level};
  for (int time = 0; time < height + strips; ++time) {
    if (const int done = time - height; HWY_UNLIKELY(done >= 0)) {
      std::array<Bits, kStrips> rises{}, falls{};
#pragma GCC unroll 4
      for (int k = 0; k < kVectors; ++k) {
        hn::StoreU(all[k].rises, tag, &rises[k * kLanes]);
        hn::StoreU(all[k].falls, tag, &falls[k * kLanes]);
      }
      const int at = done % kVectors * kLanes + done / kVectors;
      last_row.append({rises[at], falls[at]});
    }
    const Strips& last = all[kVectors - 1];
    const Vector passed = hn::TableLookupLanes(
        hn::Or(last.not_more, hn::Add(last.less, last.less)), rotation);
    edges[time - kStrips] = static_cast<std::uint8_t>(hn::GetLane(passed));
    const Vector edge =
        hn::IfThenElse(first_lane, hn::Set(tag, edges[time]), passed);
#pragma GCC unroll 4
    for (int k = kVectors - 1; k > 0; --k)
      step(all[k], matches_of(places, rows + time, k), all[k - 1].not_more,
           all[k - 1].less);
    step(all[0], matches_of(places, rows + time, 0), hn::And(edge, one),
         hn::ShiftRight<1>(edge));
  }
}

static void sweep_strips(Word a, Word b, SlopedRow& last_row) {
  // Where each letter's vectors start. Letters that b lacks share the first.
  constexpr std::uint32_t kPerLetter = kStrips * kLanes;
  std::array<std::uint32_t, 256> start{};
  std::uint32_t end = kPerLetter;
  for (const unsigned char letter : b) {
    if (start[letter] == 0)
      start[letter] = std::exchange(end, end + kPerLetter);
  }
  std::vector<std::uint32_t> rows(a.size() + 2 * std::size_t{kMostStrips});
  for (int i = 0; i < length(a); ++i)
    rows[kStrips + i] = start[static_cast<unsigned char>(a[i])];
  std::vector<std::uint8_t> edges(rows.size());  // 0: each row is 1 more.

  struct alignas(kLanes * sizeof(Bits)) Aligned {
    std::array<Bits, kLanes> lanes;
  };
  std::vector<Aligned> places;
  places.reserve(std::size_t{end} / kPerLetter * kMostStrips * kMostLanes /
                 kLanes);
  for (int first = 0; first < length(b); first += 64 * kStrips) {
    places.assign(end / kLanes, {});
    const Word part = b.substr(first, 64 * kStrips);
    for (int j = 0; j < length(part); ++j) {
      const int strip = j / 64;
      places[start[static_cast<unsigned char>(part[j])] / kLanes + strip]
          .lanes[strip / kVectors] |= Bits{1} << j % 64;
    }
    sweep(reinterpret_cast<const Bits*>(places.data()), &rows[kStrips],
          &edges[kStrips], length(a), (length(part) + 63) / 64, last_row);
  }
}

}  // namespace memolab::edit_distance::wave::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
