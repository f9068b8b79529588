// The answer to one input, and its witness.
#pragma once

#include <string>

#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::solve {

struct Solved {
  catalog::Solver solver;
  Input input;
  measure::TimedAnswer answer;
};

// Throws BadInput past the variant's range, and CannotWork past a limit.
Solved solve(const catalog::Solver& solver, const Input& input,
             const process::Limits& limits);

std::string conclusion(const Solved& solution);  // the answer is 8

std::string as_text(const Solved& solution);
Json as_json(const Solved& solution);

}  // namespace memolab::solve
