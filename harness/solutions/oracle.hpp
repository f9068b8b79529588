// Expected answers, from each problem's reference.
#pragma once

#include <cstdint>
#include <optional>

#include "harness/base/progress.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::solutions {

// No input is solved twice in one run of memolab.
Values expected_answers(const Problem& problem, const Inputs& inputs,
                        const Progress& progress = no_progress);

// What a timer must get from solving these inputs.
std::uint32_t expected_checksum(const Problem& problem, const Inputs& inputs);

// A variant that always says the same would pass on one input. So a timing is
// accepted only if the solver is also right on the small inputs, and on the
// nearest one to the task's first that has another answer.
std::optional<process::Failure> verify(measure::Task task,
                                       bool with_small = true);

// Throws BadInput if the input is beyond the variant's range, or if the solver
// knows in advance that it won't fit.
void require_room(const catalog::Solver& solver, const Input& input);

}  // namespace memolab::solutions
