#include "harness/judge/proof.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "variants/can_i_win/iterative_dp.hpp"

namespace memolab::judge {
namespace {

using can_i_win::bit;
using can_i_win::Set;
using can_i_win::sum_of;

// The largest winning pick or, in a lost position, the smallest free one,
// which holds out the longest.
int best_pick(const can_i_win::IterativeDp& table, int n, Set used) {
  int smallest = 0;
  for (int pick = n; pick >= 1; --pick) {
    if ((used & bit(pick)) != 0) continue;
    if (!table.wins(used | bit(pick), 0)) return pick;
    smallest = pick;
  }
  return smallest;
}

std::string can_i_win_proof(int n, int total) {
  if (total == 0)
    return "A total of 0 is reached already, which counts as a win.";
  if (total > can_i_win::sum_up_to(n)) {
    return fmt::format("All the numbers add up to {}, so nobody reaches {}.",
                       can_i_win::sum_up_to(n), total);
  }
  const can_i_win::IterativeDp table(n, total);
  std::vector<std::string> moves;
  if (!table.wins(0, total)) {
    for (int pick = 1; pick <= n; ++pick) {
      moves.push_back(
          fmt::format("{} by {}", pick, best_pick(table, n, bit(pick))));
    }
    return "Every first move is refuted: " + in_words(moves) + ".";
  }
  Set used = 0;
  while (sum_of(used) < total) {
    const int pick = best_pick(table, n, used);
    used |= bit(pick);
    moves.push_back(
        fmt::format("{} {}", moves.size() % 2 == 0 ? "first" : "second", pick));
  }
  return fmt::format(
      "Picking {} wins against any reply. One line of play: {}, which makes "
      "{}.",
      best_pick(table, n, 0), fmt::join(moves, ", "), sum_of(used));
}

std::string nim_proof(std::int64_t stones) {
  if (stones <= 3) return "The first player takes every stone.";
  if (stones % 4 == 0) {
    return "Every first move is refuted: 1 by 3, 2 by 2 and 3 by 1, which "
           "leaves a multiple of four again.";
  }
  return fmt::format(
      "Taking {} leaves {}, a multiple of four. From there, answering k with 4 "
      "- k takes the last stone.",
      stones % 4, format_count(stones - stones % 4));
}

}  // namespace

std::string proof_of_answer(Game game, Input input) {
  if (game == Game::kNim) return nim_proof(input.size);
  return can_i_win_proof(static_cast<int>(input.size),
                         static_cast<int>(input.total));
}

}  // namespace memolab::judge
