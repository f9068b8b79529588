// Why an answer is what it is, in moves that a learner can follow by hand.
#pragma once

#include <string>

#include "variants/game.hpp"
#include "variants/nim/closed_form.hpp"

namespace memolab::nim {

inline std::string proof(Heap stones) {
  const std::string round = std::to_string(kMostTaken + 1);
  const game::Moves winning = winning_moves<ClosedForm>(stones);
  if (winning.empty()) {
    game::Moves replies;
    for (int take = 1; take <= kMostTaken; ++take)
      replies.push_back(winning_moves<ClosedForm>(stones - take).at(0));
    return game::refutations(replies) + ", which leaves a multiple of " +
           round + " again.";
  }
  const int take = winning.front();
  if (take == stones) return "The first player takes every stone.";
  return "Taking " + std::to_string(take) + " leaves " +
         std::to_string(stones - take) + ", a multiple of " + round +
         ". From there, answering k with " + round +
         " - k takes the last stone.";
}

}  // namespace memolab::nim
