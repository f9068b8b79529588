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

// It aims at the limit, and may miss it. `reach` is how far from the plainest
// value a random one may be.
Values filled(const Arguments& arguments, const Limit& limit,
              const Spans& sizes, Shape shape, Random& random,
              double reach = Span{}.most);

}  // namespace memolab::inferred
