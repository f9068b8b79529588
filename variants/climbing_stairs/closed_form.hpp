// Closed form
// These are Fibonacci's numbers, which Binet's formula gives at once.
// Time O(1). Space O(1).
// Bottleneck: a double has 53 bits, so from 70 stairs on it rounds wrongly.
#pragma once

#include <cmath>
#include <numbers>

#include "variants/climbing_stairs/problem.hpp"

namespace memolab::climbing_stairs {

class ClosedForm {
 public:
  static constexpr int kLargest = 69;

  explicit ClosedForm(int /*n*/) {}

  // The formula's other term is under 0.5, so rounding does its work.
  static Count ways(int stairs) {
    return std::llround(std::pow(std::numbers::phi, stairs + 1) / std::sqrt(5));
  }
};

}  // namespace memolab::climbing_stairs
