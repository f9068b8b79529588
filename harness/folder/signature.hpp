// A method's name and types, written as Python's hints are:
//   knapsack(weights: list[int], capacity: int) -> int
#pragma once

#include "harness/catalog/problem.hpp"

namespace memolab::folder {

// Gives the problem its method, parameters and types. Throws BadInput.
void read_signature(const std::string& text, Problem& problem);

std::string signature_text(const Problem& problem);

}  // namespace memolab::folder
