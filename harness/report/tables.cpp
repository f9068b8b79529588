#include "harness/report/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/bench/run_file.hpp"
#include "harness/catalog/inputs.hpp"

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

double per(double amount, std::uint64_t count) {
  return amount / static_cast<double>(std::max<std::uint64_t>(count, 1));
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

// Neighbours in speed that the samples can't tell apart.
void note_ties(view::Table& table, const Slice& slice) {
  std::vector<std::string> groups;
  for (Slice rest = finished(slice); !rest.empty();) {
    const Slice tied = all_fastest_of(rest);
    std::erase_if(rest, [&](auto* one) {
      return std::count(tied.begin(), tied.end(), one) > 0;
    });
    if (tied.size() > 1)
      groups.push_back(
          in_words(names_of(tied, slice.size() > by_variant(slice).size()
                                      ? &Measurement::map
                                      : &Measurement::variant)));
  }
  if (groups.empty()) return;
  table.notes.push_back(fmt::format(
      "Ties{}: {}.",
      by_variant(slice).size() == 1 ? " of " + slice.front()->variant : "",
      fmt::join(groups, "; ")));
}

}  // namespace

std::string time_cell(const Measurement& measured) {
  if (measured.ok()) return format_time(measured.time());
  return measured.status == bench::Status::kCutOff ? "cut off" : "error";
}

std::string label_of(const Measurement& measured) {
  return measured.variant +
         (measured.map.empty() ? "" : " (" + measured.map + ")");
}

std::vector<std::string> names_of(const Slice& slice,
                                  std::string Measurement::*name) {
  std::vector<std::string> names;
  for (const Measurement* measured : slice) names.push_back(measured->*name);
  return names;
}

std::string gain_text(const Measurement& before, const Measurement& after) {
  if (is_tie(before, after)) return "ties with";
  return "is " + (before.time() > after.time()
                      ? ratio_text(before, after) + " faster than"
                      : ratio_text(after, before) + " slower than");
}

std::string gain_cell(const Measurement& base, const Measurement& measured) {
  return &base != &measured && is_tie(base, measured)
             ? "tie"
             : ratio_text(base, measured);
}

std::string heap_cell(const Measurement& measured) {
  return measured.counts ? format_bytes(measured.counts->peak_bytes) : "?";
}

double ratio_error(const Measurement& one, const Measurement& other) {
  const auto spread = [](const Measurement& measured) {
    return measured.samples.size() < 3 ? kUnknownSpread : measured.spread();
  };
  return std::hypot(spread(one), spread(other));
}

std::string ratio_text(const Measurement& slow, const Measurement& fast) {
  if (&slow == &fast) return "1×";
  return format_ratio(slow.time() / fast.time(), ratio_error(slow, fast));
}

double nanoseconds_per_lookup(const Measurement& measured) {
  return per(1e9 * measured.time().count(), measured.counts.value().memo_hits +
                                                measured.counts.value().states);
}

double bytes_per_state(const Measurement& measured) {
  return per(static_cast<double>(measured.counts.value().peak_bytes),
             measured.counts.value().states);
}

view::Table steps_table(const Slice& results) {
  view::Table table{
      title_for(results, "variants"),
      {"variant", "time", "spread", "× faster", "calls", "peak heap"},
      "lrrrrr"};
  const Measurement* base = yardstick_of(results);
  if (base != nullptr) {
    table.notes.push_back("× faster than " + label_of(*base) + ".");
  }
  for (const Measurement* result : results) {
    if (!start_row(table, {result->variant}, *result)) continue;
    extend_row(table, {spread_cell(*result), gain_cell(*base, *result),
                       count_cell(*result, &measure::Counts::calls),
                       heap_cell(*result)});
  }
  note_ties(table, results);
  return table;
}

// Our fastest variant beside each library, from the standard input up.
view::Table rival_table(const Run& run, const Problem& problem) {
  if (!problem.generate) return {};
  const std::string ours = catalog::fastest(problem).variant->name;
  view::Table table{problem.title + ": against other libraries",
                    {"input", ours, "library", "its time", ours + " is"},
                    "lrlrl"};
  const auto with_spread = [](const Measurement& measured) {
    return time_cell(measured) + " " + spread_cell(measured);
  };
  for (const Measurement& theirs : run.benchmarks) {
    const catalog::Variant* variant =
        catalog::find_variant(problem, theirs.variant);
    if (theirs.workload.problem != &problem || variant == nullptr ||
        !variant->rival || !theirs.ok() ||
        theirs.workload.input.size < sizes_of(problem).standard)
      continue;
    for (const Measurement& own : run.benchmarks) {
      if (own.workload.problem != &problem || own.variant != ours ||
          !own.ok() || own.workload.name() != theirs.workload.name())
        continue;
      table.rows.push_back({own.workload.description(), with_spread(own),
                            theirs.variant, with_spread(theirs),
                            is_tie(own, theirs) ? "about as fast"
                            : own.time() < theirs.time()
                                ? ratio_text(theirs, own) + " faster"
                                : ratio_text(own, theirs) + " slower"});
    }
  }
  return table;
}

view::Table maps_table(const Slice& grid) {
  view::Table table{
      title_for(grid, "maps"),
      {"variant", "map", "time", "spread", "× faster", "peak heap"},
      "llrrrr"};
  if (grid.empty()) return table;
  table.notes.push_back("× faster than the same variant on " +
                        grid.front()->map + ".");
  for (const Slice& maps : by_variant(grid)) {
    const Measurement& first = *maps.front();
    for (const Measurement* cell : maps) {
      if (!start_row(table, {cell->variant, cell->map}, *cell)) continue;
      const bool comparable = first.ok() && first.map == grid.front()->map;
      extend_row(table, {spread_cell(*cell),
                         comparable ? gain_cell(first, *cell) : "-",
                         heap_cell(*cell)});
    }
    note_ties(table, maps);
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
      "state is made in advance. tie: no different from the map as it is."};
  for (const Measurement* plain : finished(grid)) {
    view::Row row{plain->variant, plain->map, time_cell(*plain)};
    for (const char* experiment : {"same_hash", "reserved"}) {
      const Measurement* altered = under_experiment(run, *plain, experiment);
      row.push_back(altered == nullptr
                        ? "-"
                        : time_cell(*altered) +
                              (is_tie(*plain, *altered) ? " (tie)" : ""));
    }
    if (row[3] != "-" || row[4] != "-") table.rows.push_back(row);
  }
  return table;
}

view::Table sizes_table(const std::vector<Slice>& series) {
  view::Table table{
      "",
      {"variant", "input", "time", "spread", "calls", "states", "peak heap"},
      "lrrrrrr"};
  for (const Slice& sizes : series) {
    for (const Measurement* point : sizes) {
      const bench::Workload& workload = point->workload;
      table.title = workload.problem->title + ": every size";
      if (!start_row(table,
                     {point->variant, replace_all(workload.name(), "_", " ")},
                     *point))
        break;
      extend_row(
          table,
          {spread_cell(*point), count_cell(*point, &measure::Counts::calls),
           count_cell(*point, &measure::Counts::states), heap_cell(*point)});
    }
  }
  return table;
}

view::Table method_table(const Run& run) {
  const process::Machine& machine = run.machine;
  view::Table table{
      "Method",
      {"what", "value"},
      "ll",
      {{"machine", fmt::format("{}, {}, {}, {}", machine.cpu,
                               count_of(machine.cores, "core"),
                               format_bytes(machine.memory), machine.system)},
       {"date", run.date},
       {"commit", run.commit.brief() + " " + run.commit.subject}}};
  if (!run.label.empty()) table.rows.push_back({"label", run.label});
  for (const auto& [tool, version] : run.toolchain) {
    table.rows.push_back({replace_all(tool, "_", " "), version});
  }
  std::size_t fewest = run.repetitions;
  for (const Measurement& measured : run.benchmarks) {
    if (measured.ok()) fewest = std::min(fewest, measured.samples.size());
  }
  const bool all_alike = static_cast<int>(fewest) == run.repetitions;
  table.rows.push_back(
      {"repetitions",
       fmt::format(
           "{}{}, each a fresh process, in shuffled order", run.repetitions,
           all_alike ? "" : fmt::format(" ({} for the slowest)", fewest))});
  table.rows.push_back({"time", "the median CPU time of one thread"});
  table.rows.push_back(
      {"spread",
       "1.48 × the median absolute deviation, as a share of the median"});
  table.rows.push_back({"duration", format_time(run.duration)});
  table.rows.push_back({"command", run.command});
  table.notes = run.joined;
  table.notes.insert(table.notes.end(), run.warnings.begin(),
                     run.warnings.end());
  return table;
}

view::Table flat_table(const Run& run) {
  view::Table table{
      "",
      {"name", "game", "variant", "map", "experiment", "input", "status",
       "detail", "median_seconds", "spread", "times_faster_than_slowest",
       "calls", "memo_hits", "states", "allocations", "peak_bytes"},
      ""};
  for (const Measurement& measured : run.benchmarks) {
    table.rows.push_back({measured.name(), measured.workload.problem->name,
                          measured.variant, measured.map, measured.experiment,
                          replace_all(measured.workload.name(), "_", " "),
                          name_of(measured.status), measured.detail});
    if (!measured.ok()) continue;
    Slice rivals;
    for (const Measurement& other : run.benchmarks) {
      if (other.workload == measured.workload) rivals.push_back(&other);
    }
    for (const double figure : {measured.time().count(), measured.spread(),
                                slowest_of(rivals)->time() / measured.time()}) {
      table.rows.back().push_back(fmt::format("{:.6g}", figure));
    }
    if (!measured.counts) continue;
    const auto& [calls, hits, states, allocations, peak] = *measured.counts;
    for (const std::uint64_t count : {calls, hits, states, allocations, peak}) {
      table.rows.back().push_back(std::to_string(count));
    }
  }
  return table;
}

}  // namespace memolab::report
