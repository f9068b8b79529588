// Putting inputs to a solution without judging what it says.
#pragma once

#include "harness/judge/attempts.hpp"
#include "harness/race/race.hpp"

namespace memolab::judge {

// As measure::answer does for a variant. The outcome holds what it printed.
measure::Replies<measure::TimedAnswer> ask(const Program& program,
                                           const measure::Task& task);

// Throws BadInput if the types that a solution declares can't hold the input.
void require_declared_types(const Problem& problem, const Input& input);

// A lane for each attempt at the settings' problem in these files.
std::vector<race::Lane> lanes_for(const Words& files, const Settings& settings,
                                  const Warn& warn);

}  // namespace memolab::judge
