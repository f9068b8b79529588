// Why an answer is what it is, in moves that a learner can follow by hand.
#pragma once

#include <string>
#include <vector>

#include "variants/can_i_win/iterative_dp.hpp"
#include "variants/game.hpp"

namespace memolab::can_i_win {

// The largest winning pick or, in a lost position, the smallest free one,
// which holds out the longest.
inline int best_pick(const IterativeDp& table, int n, Set used) {
  int smallest = 0;
  for (int pick = n; pick >= 1; --pick) {
    if ((used & bit(pick)) != 0) continue;
    if (!table.wins(used | bit(pick), 0)) return pick;
    smallest = pick;
  }
  return smallest;
}

inline std::string proof(int n, int total) {
  using std::to_string;
  if (total == 0)
    return "A total of 0 is reached already, which counts as a win.";
  if (total > sum_up_to(n)) {
    return "All the numbers add up to " + to_string(sum_up_to(n)) +
           ", so nobody reaches " + to_string(total) + ".";
  }
  const IterativeDp table(n, total);
  if (!table.wins(0, total)) {
    game::Moves replies;
    for (int pick = 1; pick <= n; ++pick)
      replies.push_back(best_pick(table, n, bit(pick)));
    return game::refutations(replies) + ".";
  }
  std::vector<std::string> moves;
  Set used = 0;
  while (sum_of(used) < total) {
    const int pick = best_pick(table, n, used);
    used |= bit(pick);
    moves.push_back((moves.size() % 2 == 0 ? "first " : "second ") +
                    to_string(pick));
  }
  return "Picking " + to_string(best_pick(table, n, 0)) +
         " wins against any reply. One line of play: " +
         game::listed(moves, ", ") + ", which makes " +
         to_string(sum_of(used)) + ".";
}

}  // namespace memolab::can_i_win
