#include "harness/report/map_findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/base/text.hpp"
#include "harness/report/wording.hpp"

namespace memolab::report {
namespace {

Slice row_of(const Slice& grid, const std::string& variant) {
  Slice row = finished(grid);
  std::erase_if(row, [&](auto* cell) { return cell->variant != variant; });
  return row;
}

std::string hash_answer(const Run& run, const Slice& row) {
  Slice hashing;
  for (const Measurement* cell : row) {
    if (under_experiment(run, *cell, "same_hash") != nullptr)
      hashing.push_back(cell);
  }
  if (hashing.size() < 2) return "";
  const Measurement &best = *fastest_of(hashing), &worst = *slowest_of(hashing);
  if (relation_of(worst, best) != timing::Relation::kFaster)
    return "No map that hashes is clearly faster than another.";
  const Measurement &same_best = *under_experiment(run, best, "same_hash"),
                    &same_worst = *under_experiment(run, worst, "same_hash");
  // How much of the gap is left, at the least and at the most.
  const timing::Ratio same = ratio_of(same_best, same_worst);
  const double gap = std::log(ratio_of(best, worst).value),
               least = std::log(same.low) / gap,
               most = std::log(same.high) / gap;
  return fmt::format(
      "{}. As they are, {} {} {}; with one hash function in both, it {} {}.",
      most < 0.5              ? "The gap comes mostly from the hash function"
      : least > 0.75          ? "The gap does not come from the hash function"
      : least > 0 && most < 1 ? "The gap comes partly from the hash function"
      : least > 0 ? "The hash function does not explain all of the gap"
                  : "What the hash function does is not settled",
      best.map, gain_text(worst, best), worst.map,
      gain_text(same_worst, same_best), worst.map);
}

std::string growing_answer(const Run& run, const Slice& row) {
  std::vector<std::string> gains;
  bool was_tried = false;
  for (const Measurement* cell : row) {
    const Measurement* reserved = under_experiment(run, *cell, "reserved");
    was_tried |= reserved != nullptr;
    if (reserved != nullptr &&
        relation_of(*cell, *reserved) == timing::Relation::kFaster)
      gains.push_back(cell->map + " " + ratio_text(ratio_of(*reserved, *cell)));
  }
  if (!was_tried) return "";
  return gains.empty() ? "Reserving room makes no map clearly faster."
                       : "Reserving room makes " + in_words(gains) + " faster.";
}

}  // namespace

std::vector<std::string> map_findings(const Slice& grid) {
  if (finished(grid).empty()) return {};
  const Measurement& best = *fastest_of(grid);
  const Slice row = row_of(grid, best.variant);
  const std::string input = best.workload.description();
  std::string text = fmt::format("On {}, {} takes the least time on {}.", input,
                                 best.variant, best.map);
  if (relation_of(*row.front(), best) == timing::Relation::kFaster)
    text += fmt::format(" That map {} {}.", gain_text(*row.front(), best),
                        row.front()->map);
  text += rivals_text(row, &Measurement::map);
  const std::vector<Factor> factors = key_and_map(grid);
  if (factors.empty()) return {text};
  const auto gain = [&](int i) {
    const Measurement &start = *factors[0].measured,
                      &end = *factors[i].measured;
    return relation_of(start, end) == timing::Relation::kFaster
               ? gain_cell(start, end)
               : "nothing clear";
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
