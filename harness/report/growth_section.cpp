#include <fmt/format.h>

#include <functional>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/growth.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/tables.hpp"
#include "harness/report/wording.hpp"

namespace memolab::report {
namespace {

// A cost of 0 is left out of lines, which go on past it.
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

// The largest size within the limit, and what happened at the next.
view::Row reach_cells(const Slice& sizes, Seconds limit) {
  view::Row cells{"none", "not measured", ""};
  for (const Measurement* point : sizes) {
    const std::string size = format_count(point->workload.input.size);
    if (!point->ok() || point->time() > limit) {
      cells[1] = size;
      cells[2] = point->ok() ? "takes " + time_cell(*point) : point->detail;
      break;
    }
    cells[0] = size;
  }
  return cells;
}

view::Table table_with_reach(const Run& run, const Problem& problem,
                             Seconds limit) {
  view::Table table = growth_table(run, problem);
  table.header.insert(table.header.end(),
                      {"largest tried within " + format_time(limit),
                       "next size tried", "what happens there"});
  table.alignment += "rrl";
  auto row = table.rows.begin();
  for (const VariantGrowth& growth : growth_in(run, problem)) {
    const view::Row reach = reach_cells(growth.sizes, limit);
    row->insert(row->end(), reach.begin(), reach.end());
    ++row;
  }
  return table;
}

bool is_same_line(const pages::Series& one, const pages::Series& other) {
  std::size_t shared = 0;
  for (const pages::Point& own : one.points) {
    for (const pages::Point& point : other.points) {
      if (own.x == point.x && own.y != point.y) return false;
      shared += own.x == point.x && own.y;
    }
  }
  return shared > 1;
}

void add_lines(const Run& run, pages::Lines lines,
               const std::vector<Slice>& series, Cost cost, Json& charts) {
  std::vector<std::string> absent, hidden, cut_off;
  for (const Slice& sizes : series) {
    pages::Series line{
        sizes.front()->variant, colour_in(run, *sizes.front()), {}};
    for (const Measurement* point : sizes) {
      const std::string input = point->workload.description() + ": ";
      if (!point->ok()) {
        if (lines.limit == 0) break;
        line.points.push_back(
            {size_of(*point), std::nullopt, input + point->detail});
        cut_off.push_back(line.label + " at " +
                          format_count(point->workload.input.size));
        break;
      }
      if (cost(*point) > 0) {
        line.points.push_back(
            {size_of(*point), cost(*point),
             input + format_quantity(lines.quantity, cost(*point))});
      }
    }
    const auto twin =
        std::find_if(lines.series.begin(), lines.series.end(),
                     [&](auto& other) { return is_same_line(line, other); });
    if (twin != lines.series.end())
      hidden.push_back(line.label + " on " + twin->label);
    if (line.points.empty()) {
      absent.push_back(line.label);
    } else {
      lines.series.push_back(line);
    }
  }
  if (lines.series.empty()) return;
  Json& notes = charts.emplace_back(line_chart(lines))["notes"] = Json::array();
  for (const auto& [what, names] :
       {std::pair{"A cross marks where one was cut off: ", &cut_off},
        {"Lines that lie on another: ", &hidden},
        {"Not drawn, since it is 0 or was not measured: ", &absent}}) {
    if (!names->empty()) notes.push_back(what + in_words(*names) + ".");
  }
}

}  // namespace

void add_growth(const Run& run, const Problem& problem, Json& blocks) {
  using pages::Quantity;
  const std::vector<Slice> series = growth_series(run, problem);
  if (std::none_of(series.begin(), series.end(),
                   [](const Slice& sizes) { return sizes.size() > 1; }))
    return;
  const Seconds limit = process::judge_limits().cpu;
  // Sizes that span several powers of ten need a logarithmic axis.
  const bool wide =
      std::any_of(series.begin(), series.end(), [](const Slice& sizes) {
        return size_of(*sizes.back()) > 20 * size_of(*sizes.front());
      });
  const std::string axis = problem.folder ? "size" : problem.details.size_name;
  Json charts = Json::array();
  add_lines(run, {"Time", Quantity::kTime, axis, wide, {}, limit.count()},
            series, time_cost, charts);
  add_lines(run, {"Calls", Quantity::kCount, axis, wide}, series, call_cost,
            charts);
  add_lines(run, {"Peak " + memory_word(problem), Quantity::kBytes, axis, wide},
            series, heap_cost, charts);
  blocks.push_back(
      {{"game", problem.name},
       {"heading", problem.title},
       {"charts", charts},
       {"table", table_json(table_with_reach(run, problem, limit))},
       {"behind", table_json(sizes_table(series))}});
}

void add_cost_by_total(const Run& run, const Problem& problem, Json& blocks) {
  if (!run.cost_by_total || run.cost_by_total->problem != &problem ||
      run.cost_by_total->calls.empty() || problem.parameters.empty())
    return;
  const auto& [own, variant, n, calls] = *run.cost_by_total;
  const std::string& last = problem.parameters.back().name;
  pages::Series line{variant, pages::colour_of(problem, variant), {}};
  view::Table table{fmt::format("{}: the calls of {} at {} = {}", problem.title,
                                variant, problem.details.size_name, n),
                    {last, "calls"},
                    "rr"};
  const std::size_t hardest =
      std::max_element(calls.begin(), calls.end()) - calls.begin();
  for (std::size_t i = 0; i < calls.size(); ++i) {
    line.points.push_back(
        {static_cast<double>(i + 1), static_cast<double>(calls[i]),
         fmt::format("{} {}: {}", last, i + 1, count_of(calls[i], "call")),
         i == hardest});
    table.rows.push_back({std::to_string(i + 1), format_count(calls[i])});
  }
  blocks.push_back(
      {{"game", problem.name},
       {"heading",
        fmt::format("{}: cost against the {}, at {} = {}", problem.title, last,
                    problem.details.size_name, n)},
       {"text",
        fmt::format("{1} makes the most calls on {0} {2}: {3}, against {4} on "
                    "{0} {5}. One {0} says little about another.",
                    last, variant, hardest + 1, format_count(calls[hardest]),
                    format_count(calls.back()), calls.size())},
       {"charts",
        Json::array({pages::line_chart(
            {"Calls", pages::Quantity::kCount, last, false, {line}})})},
       {"behind", table_json(table)}});
}

}  // namespace memolab::report
