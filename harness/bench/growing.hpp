// The inputs on which a folder's solutions show how they grow.
#pragma once

#include "harness/catalog/problem.hpp"

namespace memolab::bench {

// Smallest first, and one of each size.
Inputs growing_inputs(const Problem& problem);

}  // namespace memolab::bench
