// What the problem.hpp of a two-player game says in common with the others.
#pragma once

#include <string>
#include <vector>

#include "variants/problem.hpp"

namespace memolab::game {

using Moves = std::vector<int>;

inline Details with_outcomes(Details details) {
  details.outcomes = {"the first player loses", "the first player wins"};
  details.brief_outcomes = {"loss", "win"};
  details.answer_names = {"first_player_wins", "wins", "win"};
  return details;
}

inline std::string conclusion(const Moves& winning, const std::string& verb) {
  if (winning.empty()) return "the first player loses, whatever the first move";
  std::string text = "the first player wins, by " + verb;
  for (std::size_t i = 0; i < winning.size(); ++i) {
    text += i == 0 ? " " : i + 1 < winning.size() ? ", " : " or ";
    text += std::to_string(winning[i]);
  }
  return text;
}

}  // namespace memolab::game
