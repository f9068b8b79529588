#include <fmt/format.h>

#include <functional>

#include "harness/catalog/catalog.hpp"
#include "harness/measure/growth.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/tables.hpp"

namespace memolab::report {
namespace {

// A cost of 0 is left out of lines and fits, which go on past it.
using Cost = double (*)(const Measurement&);

double time_cost(const Measurement& measured) {
  return measured.time().count();
}
double call_cost(const Measurement& measured) {
  return measured.counts ? static_cast<double>(measured.counts->calls) : 0;
}
double heap_cost(const Measurement& measured) {
  return measured.counts ? static_cast<double>(measured.counts->peak_bytes) : 0;
}
double size_of(const Measurement& measured) {
  return static_cast<double>(measured.workload.input.size);
}

std::string size_text(Game game, std::int64_t size) {
  return game == Game::kNim ? format_count(size) : fmt::format("n = {}", size);
}

std::string fit_text(Game game, const Slice& sizes, Cost cost) {
  std::vector<measure::Point> points;
  for (const Measurement* point : finished(sizes))
    points.push_back({size_of(*point), cost(*point)});
  const auto growth = measure::fit_growth(game, points);
  return growth ? describe(game, *growth) : "-";
}

// The largest size within the limit, and what happened at the next.
view::Row reach_cells(Game game, const Slice& sizes, Seconds limit) {
  view::Row cells{"none", "not measured"};
  for (const Measurement* point : sizes) {
    const std::string size = size_text(game, point->workload.input.size);
    if (!point->ok() || point->time() > limit) {
      cells[1] =
          size + ": " + (point->ok() ? time_cell(*point) : point->detail);
      break;
    }
    cells[0] = size;
  }
  return cells;
}

view::Table growth_table(Game game, const std::vector<Slice>& series,
                         Seconds limit) {
  view::Table table{
      "",
      {"variant", "time in theory", "time, fitted", "calls, fitted",
       "largest in " + format_time(limit), "next size"},
      "llrrrl"};
  for (const Slice& sizes : series) {
    const catalog::Variant* known =
        catalog::find_variant(game, sizes.front()->variant);
    const std::string theory =
        known != nullptr ? catalog::heading_of(known->source).time : "-";
    const view::Row reach = reach_cells(game, sizes, limit);
    table.rows.push_back(
        {sizes.front()->variant, theory.substr(0, theory.find(':')),
         fit_text(game, sizes, time_cost), fit_text(game, sizes, call_cost),
         reach[0], reach[1]});
  }
  table.notes = {"Each fit is through the four largest sizes that finished."};
  return table;
}

void add_lines(pages::Lines lines, const std::vector<Slice>& series, Cost cost,
               Json& charts) {
  for (const Slice& sizes : series) {
    const Game game = sizes.front()->workload.game;
    pages::Series line{sizes.front()->variant,
                       pages::colour_of(game, sizes.front()->variant),
                       {}};
    for (const Measurement* point : sizes) {
      const std::string input = point->workload.description() + ": ";
      if (!point->ok()) {
        if (lines.limit > 0)
          line.points.push_back(
              {size_of(*point), std::nullopt, input + point->detail});
        break;
      }
      if (cost(*point) > 0) {
        line.points.push_back(
            {size_of(*point), cost(*point),
             input + format_quantity(lines.quantity, cost(*point))});
      }
    }
    if (!line.points.empty()) lines.series.push_back(line);
  }
  if (!lines.series.empty()) charts.push_back(line_chart(lines));
}

}  // namespace

void add_growth(const Run& run, Game game, Json& blocks) {
  using pages::Quantity;
  const std::vector<Slice> series = growth_series(run, game);
  if (std::none_of(series.begin(), series.end(),
                   [](const Slice& sizes) { return sizes.size() > 1; }))
    return;
  const Seconds limit = process::judge_limits().cpu;
  const bool nim = game == Game::kNim;
  const std::string axis = nim ? "stones" : "n, on a hard total";
  Json charts = Json::array();
  add_lines({"Time", Quantity::kTime, axis, nim, {}, limit.count()}, series,
            time_cost, charts);
  add_lines({"Calls (the memos' lines coincide)", Quantity::kCount, axis, nim},
            series, call_cost, charts);
  add_lines({"Peak heap", Quantity::kBytes, axis, nim}, series, heap_cost,
            charts);
  blocks.push_back({{"game", name_of(game)},
                    {"heading", title_of(game)},
                    {"charts", charts},
                    {"table", as_json(growth_table(game, series, limit))},
                    {"behind", as_json(sizes_table(series))}});
}

void add_cost_by_total(const Run& run, Json& blocks) {
  if (!run.cost_by_total || run.cost_by_total->calls.empty()) return;
  const auto& [variant, n, calls] = *run.cost_by_total;
  pages::Series line{variant, pages::colour_of(Game::kCanIWin, variant), {}};
  view::Table table{"", {"total", "calls"}, "rr"};
  const std::size_t hardest =
      std::max_element(calls.begin(), calls.end()) - calls.begin();
  for (std::size_t i = 0; i < calls.size(); ++i) {
    line.points.push_back(
        {static_cast<double>(i + 1), static_cast<double>(calls[i]),
         fmt::format("total {}: {}", i + 1, count_of(calls[i], "call")),
         i == hardest});
    table.rows.push_back({std::to_string(i + 1), format_count(calls[i])});
  }
  blocks.push_back(
      {{"game", name_of(Game::kCanIWin)},
       {"heading", fmt::format("Cost against the total, at n = {}", n)},
       {"text",
        fmt::format("{} makes the most calls on total {}: {}, against {} on "
                    "total {}. One total says little about another.",
                    variant, hardest + 1, format_count(calls[hardest]),
                    format_count(calls.back()), calls.size())},
       {"charts",
        Json::array({pages::line_chart(
            {"Calls", pages::Quantity::kCount, "total", false, {line}})})},
       {"behind", as_json(table)}});
}

}  // namespace memolab::report
