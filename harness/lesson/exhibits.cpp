#include "harness/lesson/exhibits.hpp"

#include <fmt/format.h>

#include <climits>

#include "harness/input/standard_inputs.hpp"
#include "harness/solve/pattern.hpp"
#include "harness/trace/trace.hpp"
#include "variants/can_i_win/iterative_dp.hpp"
#include "variants/nim/closed_form.hpp"

namespace memolab::lesson {
namespace {

Json traced(Game game, const char* variant, Input input) {
  return as_json(trace::trace(catalog::choose(game, variant, ""), input,
                              trace::kDefaultSteps,
                              process::judge_limits(Seconds(10))));
}

}  // namespace

// The first player wins both games, so the class can beat the perfect opponent.
Json strategy_of(Game game) {
  Json winning = Json::array();
  if (game == Game::kNim) {
    constexpr nim::Heap kStones = 21;
    for (nim::Heap heap = 0; heap <= kStones; ++heap)
      winning.push_back(nim::winning_moves<nim::ClosedForm>(heap));
    return {{"size", kStones}, {"total", 0}, {"winning", winning}};
  }
  constexpr int kN = 10, kTotal = 30;
  const can_i_win::IterativeDp table(kN, kTotal);
  for (can_i_win::Set used = 0; used < can_i_win::Set{1} << kN; ++used) {
    std::vector<int> picks;
    for (int pick = 1; pick <= kN; ++pick) {
      const can_i_win::Set next = used | can_i_win::bit(pick);
      if (next != used && !table.wins(next, 0)) picks.push_back(pick);
    }
    winning.push_back(picks);
  }
  return {{"size", kN}, {"total", kTotal}, {"winning", winning}};
}

// Small enough for a projector, large enough to repeat themselves.
Json trees_of(Game game) {
  Json trees = Json::array();
  for (const Input input :
       game == Game::kNim
           ? std::vector<Input>{{8}, {7}, {9}}
           : std::vector<Input>{{4, 9}, {4, 8}, {5, 10}, {5, 11}}) {
    trees.push_back({{"label", describe(game, input)},
                     {"naive", traced(game, "naive_recursion", input)},
                     {"memo", traced(game, "array_memo", input)}});
  }
  return trees;
}

Json key_costs() {
  const Input input = hard_input(kLeetCodeN);
  const auto in_memo = [&](const char* variant) {
    const catalog::Solver solver = catalog::choose(Game::kCanIWin, variant, "");
    const measure::Counts counts =
        measure::count({solver.id(), {input}}).values.at(0).counts;
    return format_bytes(counts.peak_bytes / counts.states);
  };
  const can_i_win::Flags flags(kLeetCodeN + 1);
  const std::string text(2 * kLeetCodeN - 1, ',');
  return {{"n", kLeetCodeN},
          {"flags",
           fmt::format("{} B, and {} B on the heap", sizeof(can_i_win::Flags),
                       flags.capacity() / CHAR_BIT)},
          {"string", fmt::format("{} B, and {} B on the heap",
                                 sizeof(std::string), text.capacity() + 1)},
          {"bits", fmt::format("{} bits", kLeetCodeN)},
          {"integer", fmt::format("{} B", sizeof(can_i_win::Set))},
          {"measured",
           fmt::format("Measured, a stored state takes {} with a string key, "
                       "{} with an integer key, and {} in an array.",
                       in_memo("string_key_memo"), in_memo("pure_bitmask_memo"),
                       in_memo("array_memo"))}};
}

Json nim_animations() {
  constexpr Input kHeap{12};
  const solve::Pattern pattern = solve::find_pattern({{1, 2, 3}});
  return {{"stack", traced(Game::kNim, "array_memo", kHeap)},
          {"table", traced(Game::kNim, "iterative_dp", kHeap)},
          {"window", traced(Game::kNim, "rolling_window", kHeap)},
          {"strip", traced(Game::kNim, "rolling_window", {24})},
          {"period", pattern.period},
          {"formula", formula_of(pattern)}};
}

}  // namespace memolab::lesson
