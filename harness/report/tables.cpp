#include "harness/report/tables.hpp"

#include <fmt/format.h>

#include "harness/report/wording.hpp"

namespace memolab::report {
namespace {

std::string title_for(const Slice& slice, const std::string& subject) {
  if (slice.empty()) return "";
  const bench::Workload& workload = slice.front()->workload;
  return fmt::format("{}, {}: {}", workload.problem->title,
                     workload.description(), subject);
}

std::string spread_cell(const Measurement& measured) {
  return measured.samples.size() < 2 ? "-"
                                     : "±" + format_percent(measured.spread());
}

std::string count_cell(const Measurement& measured,
                       std::uint64_t measure::Counts::*count) {
  if (!measured.counts) return "?";
  const std::uint64_t value = *measured.counts.*count;
  return value == 0 ? "-" : format_count(value);
}

// Adds a row that starts with `names`. Returns whether it has figures to add.
bool start_row(view::Table& table, view::Row names,
               const Measurement& measured) {
  names.push_back(time_cell(measured));
  table.rows.push_back(std::move(names));
  const std::string note = label_of(measured) + ": " + measured.detail + ".";
  if (!measured.detail.empty() &&
      (table.notes.empty() || table.notes.back() != note))
    table.notes.push_back(note);
  return measured.ok();
}

void extend_row(view::Table& table, const view::Row& cells) {
  table.rows.back().insert(table.rows.back().end(), cells.begin(), cells.end());
}

}  // namespace

view::Table steps_table(const Slice& results) {
  view::Table table{title_for(results, "variants"),
                    {"variant", "time", "× faster", "calls", "peak heap"},
                    "lrrrr"};
  if (results.empty()) return table;
  table.header.back() =
      "peak " + memory_word(*results.front()->workload.problem);
  const Measurement* base = base_of(results);
  if (base != nullptr) {
    table.notes.push_back("× faster than " + label_of(*base) + ".");
  }
  for (const Measurement* result : results) {
    if (!start_row(table, {result->variant}, *result)) continue;
    extend_row(table, {gain_cell(*base, *result),
                       count_cell(*result, &measure::Counts::calls),
                       heap_cell(*result)});
  }
  return table;
}

view::Table maps_table(const Slice& grid) {
  view::Table table{title_for(grid, "maps"),
                    {"variant", "map", "time", "× faster", "peak heap"},
                    "llrrr"};
  if (grid.empty()) return table;
  table.notes.push_back("× faster than the same variant on " +
                        grid.front()->map + ".");
  for (const Slice& maps : by_variant(grid)) {
    const Measurement& first = *maps.front();
    for (const Measurement* cell : maps) {
      if (!start_row(table, {cell->variant, cell->map}, *cell)) continue;
      extend_row(table, {gain_cell(first, *cell), heap_cell(*cell)});
    }
  }
  return table;
}

view::Table lookup_table(const Slice& grid) {
  view::Table table{
      title_for(grid, "what a lookup and a state cost"),
      {"variant", "map", "time", "ns a lookup", "bytes a state", "allocations"},
      "llrrrr"};
  table.notes = {
      "A lookup is a call that reaches the memo. Its time includes building "
      "the key, and the recursion around it."};
  for (const Measurement* cell : grid) {
    if (!start_row(table, {cell->variant, cell->map}, *cell) || !cell->counts)
      continue;
    extend_row(table, {format_number(nanoseconds_per_lookup(*cell)),
                       format_number(bytes_per_state(*cell)),
                       format_count(cell->counts->allocations)});
  }
  return table;
}

view::Table experiments_table(const Run& run, const Slice& grid) {
  view::Table table{title_for(grid, "experiments"),
                    {"variant", "map", "as it is", "same hash", "reserved"},
                    "llrrr"};
  table.notes = {
      "same hash: one mixing function in every map. reserved: room for every "
      "state is made in advance. Each is set against the map as it is."};
  for (const Measurement* plain : finished(grid)) {
    view::Row row{plain->variant, plain->map, time_cell(*plain)};
    for (const char* experiment : {"same_hash", "reserved"}) {
      const Measurement* altered = under_experiment(run, *plain, experiment);
      row.push_back(
          altered == nullptr ? "-" : relation_text(ratio_of(*plain, *altered)));
    }
    if (row[3] != "-" || row[4] != "-") table.rows.push_back(row);
  }
  return table;
}

view::Table sizes_table(const std::vector<Slice>& series) {
  view::Table table{"",
                    {"variant", "size", "input", "time", "spread", "calls",
                     "states", "peak heap"},
                    "lrlrrrrr"};
  for (const Slice& sizes : series) {
    for (const Measurement* point : sizes) {
      const bench::Workload& workload = point->workload;
      table.title = workload.problem->title + ": every size";
      table.header.back() = "peak " + memory_word(*workload.problem);
      if (workload.is_of_folder()) table.header[6] = "steps";
      if (!start_row(table,
                     {point->variant, format_count(workload.input.size),
                      workload.description()},
                     *point))
        break;
      extend_row(
          table,
          {spread_cell(*point), count_cell(*point, &measure::Counts::calls),
           point->steps > 0 ? format_count(point->steps)
                            : count_cell(*point, &measure::Counts::states),
           heap_cell(*point)});
    }
  }
  return table;
}

}  // namespace memolab::report
