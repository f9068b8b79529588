#include "harness/games/proof.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/games/games.hpp"
#include "variants/can_i_win/iterative_dp.hpp"
#include "variants/nim/closed_form.hpp"

namespace memolab::games {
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

std::string nim_proof(nim::Heap stones) {
  constexpr int kRound = nim::kMostTaken + 1;
  const auto winning = [](nim::Heap heap) {
    return nim::winning_moves<nim::ClosedForm>(heap);
  };
  if (winning(stones).empty()) {
    std::vector<std::string> replies;
    for (int take = 1; take <= nim::kMostTaken; ++take)
      replies.push_back(
          fmt::format("{} by {}", take, winning(stones - take).at(0)));
    return fmt::format(
        "Every first move is refuted: {}, which leaves a multiple of {} again.",
        in_words(replies), kRound);
  }
  const int take = winning(stones).front();
  if (take == stones) return "The first player takes every stone.";
  return fmt::format(
      "Taking {0} leaves {1}, a multiple of {2}. From there, answering k with "
      "{2} - k takes the last stone.",
      take, format_count(stones - take), kRound);
}

}  // namespace

std::string proof_of_answer(const Problem& problem, const Input& input) {
  if (&problem == &nim_game()) return nim_proof(input.size);
  if (&problem != &can_i_win_game()) return "";
  return can_i_win_proof(from_value<int>(input.arguments[0]),
                         from_value<int>(input.arguments[1]));
}

}  // namespace memolab::games
