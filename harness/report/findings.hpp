// What a run shows, in sentences that are computed from it.
#pragma once

#include <string>
#include <vector>

#include "harness/report/selection.hpp"

namespace memolab::report {

std::vector<std::string> findings(const Run& run, const Problem& problem);

// From one variant to the next, on the standard input or else on the largest
// that both finish.
struct Step {
  const Measurement* before = nullptr;
  const Measurement* after = nullptr;
};

std::vector<Step> steps_of(const Run& run, const Problem& problem);

}  // namespace memolab::report
