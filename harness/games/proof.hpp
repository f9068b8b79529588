// Why an answer is what it is, in moves that a learner can follow by hand.
#pragma once

#include <string>

#include "harness/catalog/problem.hpp"

namespace memolab::games {

// A winning line of play, or the reply that refutes each first move. The input
// must be within the judge's limits. Empty if the problem is no game.
std::string proof_of_answer(const Problem& problem, const Input& input);

}  // namespace memolab::games
