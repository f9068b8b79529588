#include "harness/games/row.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "harness/base/error.hpp"
#include "harness/games/games.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"
#include "variants/can_i_win/rules.hpp"

namespace memolab::games {

std::vector<std::int64_t> Row::losing_totals() const {
  std::vector<std::int64_t> totals;
  for (std::int64_t i = 0; i < std::ssize(wins); ++i) {
    if (!wins[i]) totals.push_back(i + 1);
  }
  return totals;
}

void require_totals(const Problem& problem) {
  if (&problem == &can_i_win_game()) return;
  throw BadInput(
      problem.name + " has no totals",
      is_game(problem) ? "memolab pattern" : "memolab table can_i_win 20");
}

Rows solve_rows(std::int64_t first_n, std::int64_t last_n,
                const Progress& progress) {
  const Problem& game = can_i_win_game();
  if (first_n < 1 || first_n > last_n) {
    throw BadInput(
        last_n < 1 ? "n must be at least 1" : "--from must be from 1 to N",
        "memolab table can_i_win 20");
  }
  const auto input_of = [](std::int64_t n, std::int64_t total) {
    return Input{n, {to_value(n), to_value(total)}};
  };
  const auto fastest = solutions::reference_of(game);
  require_size(game, last_n, fastest->traits.largest, "table");
  solutions::require_room(*fastest,
                          input_of(last_n, can_i_win::sum_up_to(last_n)));
  Rows table;
  for (std::int64_t n = first_n; n <= last_n; ++n) {
    Inputs inputs;
    for (std::int64_t total = 1; total <= can_i_win::sum_up_to(n); ++total)
      inputs.push_back(input_of(n, total));
    // Each row takes about as long as all those before it.
    const double before = n == first_n ? 0 : std::exp2(n - 1 - last_n);
    const double after = std::exp2(n - last_n);
    const Values answers = solutions::expected_answers(
        game, inputs, [&](double done, const std::string& doing) {
          progress(std::lerp(before, after, done), doing);
        });
    table.rows.push_back({n, from_value<std::vector<bool>>(list_of(answers))});
  }
  return table;
}

std::string strip_text(const std::vector<bool>& wins, std::int64_t first,
                       std::size_t line_length) {
  std::string text;
  for (std::size_t i = 0; i < wins.size(); ++i) {
    if (i % line_length == 0) text += fmt::format("\n{:>6}  ", first + i);
    text += wins[i] ? "·" : "█";
  }
  return "█ the first player loses, · the first player wins" + text + "\n";
}

std::string as_text(const Rows& table) {
  std::string text;
  for (const Row& row : table.rows) {
    const std::vector<std::int64_t> losing = row.losing_totals();
    text +=
        fmt::format(
            "{}Can I Win, n = {}: the first player loses {} of the totals from "
            "1 to {}.\n",
            text.empty() ? "" : "\n", row.n, losing.size(), row.wins.size()) +
        view::paragraph(fmt::format("{}", fmt::join(losing, " ")), 2) +
        strip_text(row.wins, 1, 70);
  }
  return text;
}

std::string as_csv(const Rows& table) {
  view::Table csv{"", {"n", "losing_totals"}, ""};
  for (const Row& row : table.rows) {
    csv.rows.push_back(
        {std::to_string(row.n),
         fmt::format("{}", fmt::join(row.losing_totals(), " "))});
  }
  return view::as_csv(csv);
}

Json as_json(const Rows& table) {
  Json rows = Json::array();
  for (const Row& row : table.rows)
    rows.push_back({{"n", row.n}, {"losing_totals", row.losing_totals()}});
  Json json = rows.back();
  if (rows.size() > 1) json["rows"] = rows;
  return json;
}

}  // namespace memolab::games
