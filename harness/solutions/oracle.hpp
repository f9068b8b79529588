// Expected answers, from each problem's reference.
#pragma once

#include <cstdint>
#include <optional>

#include "harness/base/progress.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::solutions {

// No input is solved twice in one run of memolab.
Values expected_answers(const Problem& problem, const Inputs& inputs,
                        const Progress& progress = no_progress);

// What a timer must get from solving these inputs.
std::uint32_t expected_checksum(const Problem& problem, const Inputs& inputs);

// "the answer is 8", with what shows it if the problem has a witness.
std::string conclusion_of(const Problem& problem, const Input& input,
                          const measure::TimedAnswer& answer);
std::string expected_conclusion(const Problem& problem, const Input& input);

// A variant that always says the same would pass on one input. So a timing is
// accepted only if the solution is also right on the small inputs, and on the
// nearest one to `timed` that has another answer.
std::optional<process::Failure> verify(const Solution& solution,
                                       const Input& timed,
                                       const process::Limits& limits,
                                       bool with_small = true);

// Throws BadInput if the input is beyond the solution's range, or if it
// knows in advance that it won't fit.
void require_room(const Solution& solution, const Input& input);

}  // namespace memolab::solutions
