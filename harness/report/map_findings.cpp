#include "harness/report/map_findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/base/text.hpp"
#include "harness/report/tables.hpp"

namespace memolab::report {
namespace {

Slice row_of(const Slice& grid, const std::string& variant) {
  Slice row = finished(grid);
  std::erase_if(row, [&](auto* cell) { return cell->variant != variant; });
  return row;
}

bool has_string_keys(const Measurement& measured) {
  const catalog::Variant* known =
      catalog::find_variant(*measured.workload.problem, measured.variant);
  return known != nullptr && known->role == "string_key";
}

std::string hash_answer(const Run& run, const Slice& row) {
  Slice hashing;
  for (const Measurement* cell : row) {
    if (under_experiment(run, *cell, "same_hash") != nullptr)
      hashing.push_back(cell);
  }
  if (hashing.size() < 2) return "";
  const Measurement &best = *fastest_of(hashing), &worst = *slowest_of(hashing);
  if (is_tie(best, worst)) return "The maps that hash tie as they are.";
  const Measurement &same_best = *under_experiment(run, best, "same_hash"),
                    &same_worst = *under_experiment(run, worst, "same_hash");
  const double left = std::log(same_worst.time() / same_best.time()) /
                      std::log(worst.time() / best.time());
  return fmt::format(
      "It is {} the hash function. As they are, {} {} {}; with one hash "
      "function in both, it {} {}.",
      is_tie(same_best, same_worst) || left < 0.25 ? "mostly"
      : left < 0.75                                ? "partly"
                                                   : "not",
      best.map, gain_text(worst, best), worst.map,
      gain_text(same_worst, same_best), worst.map);
}

std::string growing_answer(const Run& run, const Slice& row) {
  std::vector<std::string> gains;
  bool was_tried = false;
  for (const Measurement* cell : row) {
    const Measurement* reserved = under_experiment(run, *cell, "reserved");
    was_tried |= reserved != nullptr;
    if (reserved != nullptr && reserved->time() < cell->time() &&
        !is_tie(*cell, *reserved))
      gains.push_back(cell->map + " " + ratio_text(*cell, *reserved));
  }
  if (!was_tried) return "";
  return gains.empty() ? "Reserving room makes no map faster."
                       : "Reserving room makes " + in_words(gains) + " faster.";
}

std::string reason_for(const Measurement& best, const Measurement& usual) {
  if (!best.counts || !usual.counts) return "";
  const measure::Counts &own = *best.counts, &other = *usual.counts;
  if (own.allocations + own.states / 2 < other.allocations)
    return fmt::format(" It makes {} where {} makes {}.",
                       count_of(own.allocations, "allocation"), usual.map,
                       format_count(other.allocations));
  if (4 * own.peak_bytes < 3 * other.peak_bytes)
    return fmt::format(" It needs {} where {} needs {}.",
                       format_bytes(own.peak_bytes), usual.map,
                       format_bytes(other.peak_bytes));
  return " The counts don't show why.";
}

}  // namespace

std::vector<std::string> map_findings(const Slice& grid) {
  if (finished(grid).empty()) return {};
  const Measurement& best = *fastest_of(grid);
  const Slice row = row_of(grid, best.variant), tied = all_fastest_of(row);
  const std::string input = best.workload.description();
  std::string text = fmt::format(
      "On {}, {} {} for {}.", input,
      in_words(names_of(tied, &Measurement::map)),
      tied.size() > 1 ? "tie as the fastest maps" : "is the fastest map",
      best.variant);
  if (!is_tie(*row.front(), best))
    text += fmt::format(" {} {} {}.", best.map, gain_text(*row.front(), best),
                        row.front()->map);
  const std::vector<Factor> factors = key_and_map(grid);
  if (factors.empty()) return {text};
  const auto gain = [&](int i) {
    const Measurement &start = *factors[0].measured,
                      &end = *factors[i].measured;
    return is_tie(start, end) ? "nothing" : ratio_text(start, end);
  };
  return {text, fmt::format("From {} on {}, changing the map gains {}, "
                            "changing the key {}, and both {}.",
                            label_of(*factors[0].measured), input, gain(1),
                            gain(2), gain(3))};
}

std::string experiments_answer(const Run& run, const Slice& grid) {
  std::string text;
  for (const Slice& row : by_variant(finished(grid)))
    text = trim(fmt::format("{} {} {}", text, hash_answer(run, row),
                            growing_answer(run, row)));
  return text;
}

std::string map_advice(const Run& run, bool for_string_keys) {
  const auto states_of = [](const Measurement* cell) {
    return cell->counts ? cell->counts->states : 0;
  };
  Slice row;
  for (const Problem* problem : run.problems()) {
    Slice grid = finished(map_grid(run, *problem));
    std::erase_if(grid, [&](auto* cell) {
      return has_string_keys(*cell) != for_string_keys;
    });
    if (!grid.empty() &&
        (row.empty() || states_of(fastest_of(grid)) > states_of(row.front())))
      row = row_of(grid, fastest_of(grid)->variant);
  }
  if (row.size() < 2) return "";
  const Slice tied = all_fastest_of(row);
  const Measurement &best = *tied.front(), &usual = *row.front();
  const std::string keys = for_string_keys ? "string" : "integer";
  const std::string input =
      best.workload.problem->title + ", " + best.workload.description();
  if (is_tie(best, usual))
    return fmt::format("For {} keys, keep {}: no map beats it on {}.", keys,
                       usual.map, input);
  return fmt::format("For {} keys, choose {}. On {}, {} {} {}.{}", keys,
                     in_words(names_of(tied, &Measurement::map), "or"), input,
                     best.map, gain_text(usual, best), usual.map,
                     reason_for(best, usual));
}

std::vector<Factor> key_and_map(const Slice& grid) {
  const Slice done = finished(grid);
  if (done.empty()) return {};
  Slice same_map;
  for (const Measurement* cell : done) {
    if (cell->map == done.front()->map) same_map.push_back(cell);
  }
  const Measurement* start = slowest_of(same_map);
  Slice same_key = done;
  std::erase_if(same_key, [&](const Measurement* cell) {
    return cell->variant != start->variant;
  });
  if (same_map.size() < 2 || same_key.size() < 2) return {};
  return {{"neither", start},
          {"the map", fastest_of(same_key)},
          {"the key", fastest_of(same_map)},
          {"both", fastest_of(done)}};
}

}  // namespace memolab::report
