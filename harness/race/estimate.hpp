// How long a run that was stopped would have needed.
#pragma once

#include <optional>
#include <string>

#include "harness/race/race.hpp"

namespace memolab::race {

// Of the same shape, smallest first.
Inputs smaller_inputs(const Problem& problem, const Input& input);

// Times the lane on those, and extends its growth. The result is a logarithm,
// since the seconds themselves may overflow.
std::optional<double> estimate_log10_seconds(const Lane& lane,
                                             const Race& race);

// The same, from answers to the first of the smaller inputs.
std::optional<double> extend_times(
    const Problem& problem, const Inputs& smaller,
    const std::vector<measure::TimedAnswer>& answers, const Input& input,
    bool explodes);

std::string estimate_text(double log10_seconds);  // "about 40 min"

}  // namespace memolab::race
