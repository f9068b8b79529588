// How long a run that was stopped would have needed.
#pragma once

#include "harness/measure/replies.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::timing {

// Logarithms to base 10, since the seconds themselves may overflow.
struct Estimate {
  double low = 0, high = 0;

  double middle() const { return (low + high) / 2; }
};

// Of the same shape, smallest first.
Inputs smaller_inputs(const Problem& problem, const Input& input);

// From the solution's answers to the first of the smaller inputs.
std::optional<Estimate> estimate_from(
    const Problem& problem, const Inputs& smaller,
    const std::vector<measure::TimedAnswer>& answers, const Input& input);

// Of a solution that was stopped after `spent`.
std::optional<Estimate> estimate_for(const Solution& solution,
                                     const Input& input, process::Limits limits,
                                     Seconds spent);

std::string estimate_text(const Estimate& estimate);  // "4 to 20 min"

}  // namespace memolab::timing
