// Filling an input's lists, once its sizes are chosen.
#pragma once

#include "harness/inferred/limit.hpp"
#include "variants/problem.hpp"

namespace memolab::inferred {

// Each is the costliest input of some well-known method.
enum class Shape {
  kExample,  // Stretched or thinned out, with both of its ends kept.
  kRandom,
  kSame,
  kLastDiffers,  // Of texts, only in the first.
  kRising,
  kFalling,
  kFewValues,
  kHighest,
  // Even numbers, or texts of one letter but for the very last: a search gets
  // close in many ways, and fails.
  kOutOfReach
};
inline constexpr int kShapes = 9;

// How to fill one argument.
struct Style {
  enum Centre { kPlainest, kLeast, kMost };
  enum Pattern {
    kNone,
    kMirrored,
    kPeriodic,
    kAlike  // Made of pieces of the argument before it.
  };

  Shape shape = Shape::kRandom;
  double reach = Span{}.most;  // How far from the centre a value may be.
  Centre centre = kPlainest;
  // Of 100 random cells, so many have the least value, and so many the most.
  int least_share = 0, most_share = 0;
  Pattern pattern = kNone;
  // If not 0, only so many of its choices are used; the seed says which.
  std::size_t choices = 0;
  std::uint64_t seed = 0;
  std::int64_t widest = 0;  // Of ragged rows. If 0, as in the examples.
};
using Styles = std::vector<Style>;  // One for each argument.

// It aims at the limit, and may miss it.
Values filled(const Arguments& arguments, const Limit& limit,
              const Spans& sizes, const Styles& styles, Random& random);

}  // namespace memolab::inferred
