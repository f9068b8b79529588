// Making an input small enough to follow by hand.
#pragma once

#include "harness/catalog/problem.hpp"

namespace memolab {

// Each is one step simpler, and within the limits. The boldest come first.
Inputs simpler_inputs(const Problem& problem, const Input& input);

}  // namespace memolab
