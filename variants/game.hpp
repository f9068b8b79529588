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

// "a, b and c".
inline std::string listed(const std::vector<std::string>& items,
                          const std::string& before_last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    text += i == 0 ? "" : i + 1 < items.size() ? ", " : before_last;
    text += items[i];
  }
  return text;
}

inline std::string conclusion(const Moves& winning, const std::string& verb) {
  if (winning.empty()) return "the first player loses, whatever the first move";
  std::vector<std::string> moves;
  for (const int move : winning) moves.push_back(std::to_string(move));
  return "the first player wins, by " + verb + " " + listed(moves, " or ");
}

// The reply that wins against each first move, from 1 up.
inline std::string refutations(const Moves& replies) {
  std::vector<std::string> pairs;
  for (const int reply : replies) {
    pairs.push_back(std::to_string(pairs.size() + 1) + " by " +
                    std::to_string(reply));
  }
  return "Every first move is refuted: " + listed(pairs, " and ");
}

}  // namespace memolab::game
