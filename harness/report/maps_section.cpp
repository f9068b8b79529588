#include <fmt/format.h>

#include <algorithm>

#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/map_findings.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/tables.hpp"
#include "harness/report/wording.hpp"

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
    {{"time", [](const Measurement& cell) { return cell.time().count(); },
      [](double value) { return format_time(Seconds(value)); }, true, false},
     {"nanoseconds a lookup", nanoseconds_per_lookup, format_number, true,
      true},
     {"bytes a state", bytes_per_state, format_number, false, true},
     {"allocations",
      [](const Measurement& cell) {
        return static_cast<double>(cell.counts.value().allocations);
      },
      [](double value) {
        return pages::format_quantity(pages::Quantity::kCount, value);
      },
      false, true}}};

std::pair<double, std::string> against_best(const Measurement& best,
                                            const Measurement& cell,
                                            const Metric& metric) {
  if (metric.value(best) <= 0 || metric.value(cell) == metric.value(best))
    return {1, "best"};
  if (!metric.is_timed) {
    const double ratio = metric.value(cell) / metric.value(best);
    return {ratio, format_ratio(ratio, 0)};
  }
  const timing::Ratio ratio = ratio_of(best, cell);
  if (relation_of(ratio) != timing::Relation::kSlower)
    return {1, relation_text(ratio)};
  return {ratio.value, ratio_text(ratio)};
}

// A row a map and a column a variant. `shades` has each cell's ratio to the
// best of its column, which is 1 for a tie.
Json heat_table(const Slice& grid, const Metric& metric) {
  const bench::Workload& workload = grid.front()->workload;
  view::Table table{fmt::format("{}, {}: {}", workload.problem->title,
                                workload.description(), metric.title),
                    {"map"},
                    "l"};
  Json shades = Json::array();
  for (const Slice& column : by_variant(grid)) {
    Slice known = finished(column);
    std::erase_if(
        known, [&](auto* cell) { return metric.is_counted && !cell->counts; });
    std::sort(known.begin(), known.end(), [&](auto* one, auto* other) {
      return metric.value(*one) < metric.value(*other);
    });
    for (const Measurement* cell : column) {
      auto row = std::find_if(table.rows.begin(), table.rows.end(),
                              [&](auto& one) { return one[0] == cell->map; });
      if (row == table.rows.end()) row = table.rows.insert(row, {cell->map});
      row->resize(table.header.size(), "-");
      if (std::count(known.begin(), known.end(), cell) == 0) {
        row->push_back(cell->ok() ? "?" : time_cell(*cell));
        continue;
      }
      const Measurement& best =
          metric.is_timed ? *fastest_of(known) : *known.front();
      const auto [shade, words] = against_best(best, *cell, metric);
      shades[row - table.rows.begin()][table.header.size()] = shade;
      row->push_back(
          fmt::format("{} ({})", metric.text(metric.value(*cell)), words));
    }
    table.header.push_back(column.front()->variant);
    table.alignment += 'r';
  }
  Json json = table_json(table, metric.title);
  json["shades"] = shades;
  return json;
}

void add_factors(const Problem& problem, const Slice& grid, Json& blocks) {
  std::vector<pages::Bar> bars;
  const std::string subject =
      problem.title + ", " + grid.front()->workload.description();
  view::Table table{subject + ": the key and the map",
                    {"what changes", "variant", "map", "time", "× faster"},
                    "lllrr"};
  const std::vector<Factor> factors = key_and_map(grid);
  for (const auto& [change, measured] : factors) {
    const std::string gain = gain_cell(*factors.front().measured, *measured);
    bars.push_back({change, pages::colour_of(problem, measured->variant),
                    measured->time().count(), time_cell(*measured)});
    table.rows.push_back(
        {change, measured->variant, measured->map, time_cell(*measured), gain});
  }
  if (bars.empty()) return;
  blocks.push_back(
      {{"game", problem.name},
       {"heading", subject + ": changing the key, beside changing the map"},
       {"charts",
        Json::array({bar_chart("Time", pages::Quantity::kTime, bars)})},
       {"table", table_json(table)}});
}

void add_grid(const Run& run, const Slice& grid, Json& blocks) {
  const Problem& problem = *grid.front()->workload.problem;
  Json heat = Json::array();
  for (const Metric& metric : kMetrics)
    heat.push_back(heat_table(grid, metric));
  blocks.push_back(
      {{"game", problem.name},
       {"heading", problem.title + ", " + grid.front()->workload.description()},
       {"heat", heat},
       {"behind", table_json(maps_table(grid))}});
  if (const view::Table table = experiments_table(run, grid);
      !table.rows.empty()) {
    blocks.push_back({{"game", problem.name},
                      {"heading", "Is it the hash function, or the growing?"},
                      {"text", experiments_answer(run, grid)},
                      {"table", table_json(table)}});
  }
  add_factors(problem, grid, blocks);
}

}  // namespace

view::Table maps_explained() {
  view::Table table{"The maps", {"map", "type", "how it works"}, "lll"};
  for (const catalog::Map& map : catalog::maps()) {
    const catalog::Heading heading = catalog::heading_of(map.source);
    table.rows.push_back({map.name, heading.title, heading.idea});
  }
  return table;
}

void add_maps(const Run& run, const Problem& problem, Json& blocks) {
  for (const Slice& grid : map_grids(run, problem)) add_grid(run, grid, blocks);
}

}  // namespace memolab::report
