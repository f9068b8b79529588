#include "harness/solve/solve.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/measure/oracle.hpp"
#include "harness/view/terminal.hpp"
#include "variants/can_i_win/rules.hpp"

namespace memolab::solve {

Solution solve(const catalog::Solver& solver, Input input,
               const process::Limits& limits) {
  const Game game = solver.game();
  require_size(game, input, solver.variant->largest, solver.variant->name);
  measure::require_room(solver.id(), game, input);
  const auto replies =
      measure::answer_with_moves({solver.id(), {input}, limits});
  if (replies.failure) {
    std::string hint = "a smaller input";
    if (!solver.variant->fastest)
      hint = "--variant " + catalog::fastest(game).variant->name;
    if (replies.failure->verdict == process::Verdict::kTLE)
      hint += ", or a longer --time-limit";
    throw CannotWork(fmt::format("{} gave no answer: {}", solver.label(),
                                 replies.failure->cause),
                     hint);
  }
  return {solver, input, replies.values.front()};
}

std::string as_text(const Solution& solution) {
  const Game game = solution.solver.game();
  const Input input = solution.input;
  const measure::TimedAnswer& answer = solution.answer;
  std::string verdict = "the first player loses, whatever the first move.";
  if (answer.first_player_wins) {
    verdict = fmt::format("the first player wins, by {} {}.",
                          game == Game::kNim ? "taking" : "picking",
                          numbers_in_words(answer.winning_moves, "or"));
  } else if (game == Game::kCanIWin &&
             input.total > can_i_win::sum_up_to(input.size)) {
    verdict =
        fmt::format("the first player can't win: all the numbers add up to {}.",
                    can_i_win::sum_up_to(input.size));
  }
  return view::paragraph(
      fmt::format("{}, {}: {}\nSolved by {} in {} of CPU time.", title_of(game),
                  describe(game, input), verdict, solution.solver.label(),
                  format_time(answer.time)));
}

Json as_json(const Solution& solution) {
  const Game game = solution.solver.game();
  return {{"game", name_of(game)},
          {"input", numbers_of(game, solution.input)},
          {"first_player_wins", solution.answer.first_player_wins},
          {"winning_moves", solution.answer.winning_moves},
          {"variant", solution.solver.variant->name},
          {"map", or_null(solution.solver.map)},
          {"seconds", solution.answer.time.count()},
          {"peak_bytes", solution.answer.peak}};
}

}  // namespace memolab::solve
