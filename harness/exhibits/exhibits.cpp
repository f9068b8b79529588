#include "harness/exhibits/exhibits.hpp"

#include <fmt/format.h>

#include <climits>

#include "generated/web_exhibits.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/games/games.hpp"
#include "harness/games/pattern.hpp"
#include "harness/games/pictures.hpp"
#include "harness/solutions/calls.hpp"
#include "harness/solutions/variant.hpp"
#include "variants/can_i_win/iterative_dp.hpp"
#include "variants/can_i_win/problem.hpp"
#include "variants/nim/closed_form.hpp"

namespace memolab::exhibits {
namespace {

constexpr int kKeyNumbers = can_i_win::Problem::kMostN;

// The first player wins both games, so the class can beat the perfect opponent.
Json nim_strategy() {
  constexpr nim::Heap kStones = 21;
  Json winning = Json::array();
  for (nim::Heap heap = 0; heap <= kStones; ++heap)
    winning.push_back(nim::winning_moves<nim::ClosedForm>(heap));
  return {{"size", kStones},
          {"moves", games::nim_rules().moves},
          {"winning", winning}};
}

Json can_i_win_strategy() {
  Json winning = Json::array();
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

Json key_costs() {
  constexpr int kCountedN = 16;  // At 20 the counting takes seconds.
  const Input input = input_of_size(games::can_i_win_game(), kCountedN);
  const auto in_memo = [&](const char* variant) {
    const auto memo = solutions::solution_of(
        catalog::choose(games::can_i_win_game(), variant, "").id());
    const measure::Counts counts =
        solutions::count(*memo, {{input}}).values.at(0).counts;
    return format_bytes(counts.peak_bytes / counts.states);
  };
  const can_i_win::Flags flags(kKeyNumbers + 1);
  const std::string text(2 * kKeyNumbers - 1, ',');
  return {{"n", kKeyNumbers},
          {"flags",
           fmt::format("{} B, and {} B allocated", sizeof(can_i_win::Flags),
                       flags.capacity() / CHAR_BIT)},
          {"string", fmt::format("{} B, and {} B allocated",
                                 sizeof(std::string), text.capacity() + 1)},
          {"bits", fmt::format("{} bits", kKeyNumbers)},
          {"integer", fmt::format("{} B", sizeof(can_i_win::Set))},
          {"measured",
           fmt::format(
               "Measured at n = {}, a stored state takes {} with a string key, "
               "{} with an integer key, and {} in an array.",
               kCountedN, in_memo("string_key_memo"),
               in_memo("pure_bitmask_memo"), in_memo("array_memo"))}};
}

Json nim_animations() {
  const auto traced = [](const char* variant, int stones) {
    return lesson::traced(
        *solutions::solution_of(
            catalog::choose(games::nim_game(), variant, "").id()),
        input_of_size(games::nim_game(), stones));
  };
  const games::Pattern pattern = games::find_pattern(games::nim_rules());
  return {{"stack", traced("array_memo", 12)},
          {"strip", traced("rolling_window", 24)},
          {"period", pattern.period},
          {"formula", games::formula_of(pattern)}};
}

}  // namespace

lesson::Exhibits exhibits_for(const std::vector<const Problem*>& problems) {
  Json data = Json::object();
  for (const Problem* problem : problems) {
    if (problem == &games::nim_game()) {
      data["nim"] = {{"strategy", nim_strategy()},
                     {"animations", nim_animations()}};
    } else if (problem == &games::can_i_win_game()) {
      data["canIWin"] = {{"strategy", can_i_win_strategy()},
                         {"key", key_costs()}};
    }
  }
  if (data.size() == 2) data["pictures"] = games::pictures_json();
  return {generated::web_exhibits::kStyle, generated::web_exhibits::kScript,
          data};
}

}  // namespace memolab::exhibits
