// Reading a sanitizer's report.
#pragma once

#include <optional>
#include <string>

#include "harness/process/runner.hpp"

namespace memolab::judge {

// Running out of stack or memory, which AddressSanitizer reports in its own
// way.
process::Ending ending_under_sanitizer(const process::Outcome& outcome);

struct Finding {
  std::string cause;
  int line = 0;  // The innermost line of the learner's file; 0 if none shows.
};

// Nothing unless a sanitizer or an assertion found a fault.
std::optional<Finding> finding_in(const process::Outcome& outcome);

}  // namespace memolab::judge
