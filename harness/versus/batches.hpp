// The inputs of a stress test, in batches of growing size.
#pragma once

#include "harness/catalog/problem.hpp"

namespace memolab::versus {

using Batch = std::vector<Example>;  // Smallest first.

inline constexpr int kBatches = 5;

// Always the same ones. It may be empty.
Batch batch_of(const Problem& problem, int number, int effort);

}  // namespace memolab::versus
