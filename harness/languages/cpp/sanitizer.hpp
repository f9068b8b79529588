// Reading a sanitizer's report.
#pragma once

#include <optional>
#include <string>

#include "harness/solutions/solution.hpp"

namespace memolab::languages {

// Running out of stack or memory, which AddressSanitizer reports in its own
// way.
process::Ending ending_under_sanitizer(const process::Outcome& outcome);

// Nothing unless a sanitizer or an assertion found a fault.
std::optional<Finding> sanitizer_finding(const process::Outcome& outcome);

}  // namespace memolab::languages
