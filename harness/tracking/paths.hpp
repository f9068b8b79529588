// The inputs that `compare` times a solver on, beside its tracked one.
#pragma once

#include "harness/tracking/counts.hpp"

namespace memolab::tracking {

// A small one, the largest that it solves in a moment, and those of the
// problem's other paths that it does. `task` should be the base's, so that a
// slowdown can't hide an input.
Inputs further_inputs(const Task& task);

}  // namespace memolab::tracking
