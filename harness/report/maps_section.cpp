#include <algorithm>

#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/findings.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/tables.hpp"

namespace memolab::report {
namespace {

struct Metric {
  const char* title;
  double (*value)(const Measurement&);
  std::string (*text)(double);
  bool is_timed;
  bool is_counted;
};

constexpr std::array<Metric, 4> kMetrics{
    {{"Time", [](const Measurement& cell) { return cell.time().count(); },
      [](double value) { return format_time(Seconds(value)); }, true, false},
     {"Nanoseconds a lookup", nanoseconds_per_lookup, format_number, true,
      true},
     {"Bytes a state", bytes_per_state, format_number, false, true},
     {"Allocations",
      [](const Measurement& cell) {
        return static_cast<double>(cell.counts.value().allocations);
      },
      [](double value) {
        return pages::format_quantity(pages::Quantity::kCount, value);
      },
      false, true}}};

Json heat_row(const Slice& row, const std::vector<std::string>& maps,
              const Metric& metric) {
  const auto has_value = [&](const Measurement* cell) {
    return cell->ok() && (cell->counts || !metric.is_counted);
  };
  const Measurement* best = nullptr;
  for (const Measurement* cell : row) {
    if (has_value(cell) &&
        (best == nullptr || metric.value(*cell) < metric.value(*best))) {
      best = cell;
    }
  }
  Json cells = Json::array();
  for (const std::string& map : maps) {
    const auto cell = std::find_if(row.begin(), row.end(),
                                   [&](auto* one) { return one->map == map; });
    if (cell == row.end() || !has_value(*cell)) {
      cells.push_back({{"text", cell == row.end() ? "-"
                                : (*cell)->ok()   ? "?"
                                                  : time_cell(**cell)},
                       {"ratio", nullptr},
                       {"ratioText", ""}});
      continue;
    }
    const double value = metric.value(**cell);
    const double least = metric.value(*best);
    const double ratio = least > 0 ? value / least : 1;
    cells.push_back(
        {{"text", metric.text(value)},
         {"ratio", ratio},
         {"ratioText",
          *cell == best
              ? "1×"
              : format_ratio(
                    ratio, metric.is_timed ? ratio_error(**cell, *best) : 0)}});
  }
  return {{"variant", row.front()->variant}, {"cells", cells}};
}

Json heat_map(const Slice& grid) {
  std::vector<std::string> maps;
  for (const Measurement* cell : grid) {
    if (std::find(maps.begin(), maps.end(), cell->map) == maps.end())
      maps.push_back(cell->map);
  }
  Json groups = Json::array();
  for (const Metric& metric : kMetrics) {
    Json rows = Json::array();
    for (const Slice& row : by_variant(grid))
      rows.push_back(heat_row(row, maps, metric));
    groups.push_back({{"title", metric.title}, {"rows", rows}});
  }
  return {{"maps", maps}, {"groups", groups}};
}

void add_factors(const Problem& problem, const Slice& grid, Json& blocks) {
  std::vector<pages::Bar> bars;
  view::Table table{
      "", {"what changes", "variant", "map", "time", "× faster"}, "lllrr"};
  const std::vector<Factor> factors = key_and_map(grid);
  for (const auto& [change, measured] : factors) {
    const std::string gain = ratio_text(*factors.front().measured, *measured);
    bars.push_back({change, pages::colour_of(problem, measured->variant),
                    measured->time().count(), time_cell(*measured)});
    table.rows.push_back(
        {change, measured->variant, measured->map, time_cell(*measured), gain});
  }
  if (bars.empty()) return;
  blocks.push_back({{"game", problem.name},
                    {"heading", "Changing the key, beside changing the map"},
                    {"charts", Json::array({bar_chart(
                                   "Time", pages::Quantity::kTime, bars)})},
                    {"table", as_json(table)}});
}

}  // namespace

void add_maps(const Run& run, const Problem& problem, Json& blocks) {
  const Slice grid = map_grid(run, problem);
  if (grid.empty()) return;
  blocks.push_back(
      {{"game", problem.name},
       {"heading", problem.title + ", " + grid.front()->workload.description()},
       {"heat", heat_map(grid)},
       {"behind", as_json(maps_table(grid))}});
  if (const view::Table table = experiments_table(run, grid);
      !table.rows.empty()) {
    blocks.push_back({{"game", problem.name},
                      {"heading", "Is it the hash function, or the growing?"},
                      {"table", as_json(table)}});
  }
  add_factors(problem, grid, blocks);
}

}  // namespace memolab::report
