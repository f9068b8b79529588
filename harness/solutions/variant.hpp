// Our compiled variants as solutions, and the solutions that a problem has.
#pragma once

#include "harness/catalog/catalog.hpp"
#include "harness/measure/build.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::solutions {

// How a variant's workers are run.
struct Setup {
  bool one_thread = false;    // For one that is timed, or runs beside others.
  std::uint64_t reserve = 0;  // States, for the "reserved" experiment.
  measure::Build build = measure::this_build();
  Words wrapper{};  // A program to run them under, with its options.
};

// By its id. Another build may have solvers that this one lacks.
std::shared_ptr<const Solution> solution_of(const std::string& solver,
                                            const Setup& setup = {});

enum class Rivals { kIncluded, kLeftOut };

// In teaching order: the problem's own, or else its variants, on this map or
// the default one.
Solutions steps_of(const Problem& problem, Rivals rivals,
                   const std::string& map = "");

// The first step with that role, or null.
std::shared_ptr<const Solution> in_role(const Problem& problem,
                                        std::string_view role);

inline bool has_reference(const Problem& problem) {
  return !problem.is_guessed();
}

// The source of the expected answers: always the same one for a problem. Throws
// CannotWork if it has none.
std::shared_ptr<const Solution> reference_of(const Problem& problem);

}  // namespace memolab::solutions
