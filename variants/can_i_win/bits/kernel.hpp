// Solving one block. dispatch.cpp includes this once for each instruction set.
//
// The smallest numbers index the bits of a vector, and the others the vectors.
// Taking a large number is an OR of a whole vector. Taking a small one is a
// shift and mask within a vector, which makes a vector depend on itself: its
// sets of k numbers wait for its sets of k - 1.
//
// Repeating the shifts until nothing changes takes about five rounds. Instead
// the vectors go through a pipeline: one register holds the sets of no numbers
// from the newest vector, the sets of one number from the vector before, and
// so on. One round of shifts then moves ten vectors a step forward.
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>

#include "variants/can_i_win/bits/block.hpp"
#include "variants/can_i_win/bits/shapes.hpp"

HWY_BEFORE_NAMESPACE();
namespace memolab::can_i_win::bits::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<Word, 8> kTag;
using Vector = hn::Vec<decltype(kTag)>;

constexpr std::size_t kWords = hn::MaxLanes(kTag);
constexpr int kSmall = 6 + std::countr_zero(kWords);
using Entry = Schedule<kSmall>::Entry;

inline const Schedule<kSmall>& schedule() {
  static const Schedule<kSmall> kSchedule;
  return kSchedule;
}

HWY_INLINE Vector load(const Mask& mask) {
  return hn::Load(kTag, mask.words.data());
}

// The idea: the positions from which taking a small number reaches `targets`.
HWY_INLINE Vector one_move_from(Vector targets) {
  Vector within_words = hn::Zero(kTag), across_words = hn::Zero(kTag);
#pragma GCC unroll 6
  for (int i = 0; i < 6; ++i) {
    within_words = hn::OrAnd(within_words, hn::ShiftLeftSame(targets, 1 << i),
                             load(kMasks.with_bit[i]));
  }
#pragma GCC unroll 3
  for (int i = 6; i < kSmall; ++i) {
    const auto partner = hn::IndicesFromVec(
        kTag, hn::Xor(hn::Iota(kTag, 0), hn::Set(kTag, 1 << (i - 6))));
    across_words =
        hn::OrAnd(across_words, hn::TableLookupLanes(targets, partner),
                  load(kMasks.with_bit[i]));
  }
  return hn::Or(within_words, across_words);
}

constexpr std::size_t kDepth = 1 + 2 + 8;

// Holds the sets of k numbers back by k steps or, in reverse, by kDepth - k.
// It does so by the binary digits of k: by 0 or 1, by 0 or 2, by 0, 4 or 8.
template <bool kReverse>
struct Delay {
  HWY_INLINE static Vector pick(int digit, Vector if_set, Vector if_clear) {
    // Not IfVecThenElse: before AVX-512 that chooses whole lanes, not bits.
    return hn::Xor(if_clear, hn::And(load(kMasks.size_with_bit[digit]),
                                     hn::Xor(if_set, if_clear)));
  }

  HWY_INLINE Vector push(Vector now, std::size_t step) {
    const Vector first =
        kReverse ? pick(0, now, one_ago) : pick(0, one_ago, now);
    const Vector second =
        kReverse ? pick(1, first, two_ago) : pick(1, two_ago, first);
    one_ago = now;
    two_ago = next_two_ago;
    next_two_ago = first;
    Word* slot = ring[step % 8].words.data();
    const Vector eight_ago = hn::Load(kTag, slot);
    const Vector four_ago = load(ring[step % 8 ^ 4]);
    hn::Store(second, kTag, slot);
    return kReverse ? pick(3, second, pick(2, four_ago, eight_ago))
                    : pick(3, eight_ago, pick(2, four_ago, second));
  }

  std::array<Mask, 8>& ring;
  Vector one_ago = hn::Zero(kTag), two_ago = one_ago, next_two_ago = one_ago;
};

// The positions of a vector that are lost unless a small number saves them.
template <int kSize>
HWY_INLINE Vector at_risk(const Block& block, const Entry& entry, int needed) {
  // Below that sum of small numbers, the largest number left ends the game.
  const Vector safe = load(kMasks.sum_at_least[std::max(needed, 0)]);
  Vector won = block.children.empty()
                   ? hn::Zero(kTag)
                   : hn::Load(kTag, block.lost + entry.place);
#pragma GCC unroll 16
  for (int i = 0; i < kSize; ++i)
    won = hn::Or(won, hn::Load(kTag, block.lost + entry.children[i]));
  // With only small numbers left, one of those is the largest.
  if (kSize == 0 && block.largest == 0) won = one_move_from(hn::Not(safe));
  return hn::AndNot(won, safe);
}

// Vectors of one size don't read each other, so they can share the pipeline.
// The size is a constant so that the loop over a vector's children unrolls.
template <int kSize>
HWY_NOINLINE void solve_vectors_of_size(const Block block) {
  const auto needed = [base = block.slack + block.largest + 1,
                       outer = block.largest > 0](const Entry& entry) {
    return base - entry.sum[outer];
  };
  std::array<const Entry*, kChoose[kBlockNumbers - kSmall][kSize]> open;
  std::size_t count = 0;
  for (const Entry& entry : std::span(schedule().of_size[kSize],
                                      kChoose[block.numbers - kSmall][kSize])) {
    if (needed(entry) <= sum_up_to(kSmall)) {
      open[count++] = &entry;
    } else {
      hn::Store(hn::Zero(kTag), kTag, block.lost + entry.place);
    }
  }
  if (count == 0) return;

  std::array<Mask, 8> first_ring, second_ring;
  Delay<false> stagger{first_ring};
  Delay<true> realign{second_ring};
  Vector lost = hn::Zero(kTag);
  for (std::size_t step = 0; step < count + kDepth; ++step) {
    const Vector entering =
        step < count ? at_risk<kSize>(block, *open[step], needed(*open[step]))
                     : hn::Zero(kTag);
    lost = hn::AndNot(one_move_from(lost), stagger.push(entering, step));
    const Vector leaving = realign.push(lost, step);
    if (step >= kDepth)
      hn::Store(leaving, kTag, block.lost + open[step - kDepth]->place);
  }
}

// The outer moves come first, in address order: their blocks are far from the
// cache, and only that order lets the processor fetch them ahead.
HWY_INLINE void merge_children(const Block& block) {
  const std::size_t words = std::size_t{1} << (block.numbers - 6);
  for (std::size_t at = 0; at < words; at += kWords) {
    Vector won = hn::Zero(kTag);
    for (const Word* child : block.children)
      won = hn::Or(won, hn::Load(kTag, child + at));
    hn::Store(won, kTag, block.lost + at);
  }
}

template <int kSize = 0>
void solve_from_size(const Block& block) {
  if constexpr (kSize <= kBlockNumbers - kSmall) {
    solve_vectors_of_size<kSize>(block);
    solve_from_size<kSize + 1>(block);
  }
}

inline void solve_with_vectors(const Block& block) {
  if (!block.children.empty()) merge_children(block);
  solve_from_size(block);
}

}  // namespace memolab::can_i_win::bits::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
