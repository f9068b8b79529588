// Our compiled variants as solutions, and the solutions that a problem has.
#pragma once

#include "harness/catalog/catalog.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::solutions {

// One that runs beside others should keep to one thread.
enum class Threads { kAll, kOne };

std::shared_ptr<Solution> solution_of(const catalog::Solver& solver,
                                      Threads threads = Threads::kAll);

enum class Rivals { kIncluded, kLeftOut };

// In teaching order: the problem's own, or else its variants, on this map or
// the default one.
Solutions steps_of(const Problem& problem, Rivals rivals,
                   const std::string& map = "");

// The source of the expected answers: always the same one for a problem. Throws
// CannotWork if it has none.
std::shared_ptr<const Solution> reference_of(const Problem& problem);

}  // namespace memolab::solutions
