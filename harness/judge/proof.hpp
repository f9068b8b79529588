// Why an answer is what it is, in moves that a learner can follow by hand.
#pragma once

#include <string>

#include "harness/input/game.hpp"

namespace memolab::judge {

// A winning line of play, or the reply that refutes each first move. The input
// must be within LeetCode's range.
std::string proof_of_answer(Game game, Input input);

}  // namespace memolab::judge
