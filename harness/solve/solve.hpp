// The answer to one input, and its witness.
#pragma once

#include "harness/base/json.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::solve {

struct Solved {
  const Problem& problem;
  Traits traits;  // Of the solution.
  Input input;
  measure::TimedAnswer answer;
};

// Throws BadInput past the solution's range, and CannotWork past a limit.
Solved solve(const Solution& solution, const Input& input,
             const process::Limits& limits);

std::string as_text(const Solved& solved);
Json as_json(const Solved& solved);

}  // namespace memolab::solve
