// Inputs from which to choose a problem's tests, made from its limits alone.
#pragma once

#include "harness/inferred/generator.hpp"

namespace memolab::inferred {

struct Candidates {
  Inputs small{};  // Plain recursion answers them at once.
  Inputs edges{};
  Inputs largest{};
  Inputs light{}, heavy{};  // Of seeded sizes; the heavy ones are few.
};

// Always the same for the same limits, which must bound every dimension.
Candidates candidates_from(const Generator& generator);

}  // namespace memolab::inferred
