// How long a variant that ran out of time would have needed.
#pragma once

#include <optional>
#include <string>

#include "harness/catalog/catalog.hpp"
#include "harness/process/runner.hpp"

namespace memolab::race {

// Times smaller inputs of the same shape, and extends their growth. Returns
// the logarithm of the seconds, which may be far beyond what a double holds.
std::optional<double> estimate_log10_seconds(const catalog::Solver& solver,
                                             const Input& input,
                                             const process::Limits& limits);

std::string estimate_text(double log10_seconds);  // "40 min", "300 years"

}  // namespace memolab::race
