#include "harness/report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/report/tables.hpp"

namespace memolab::report {
namespace {

using Sentences = std::vector<std::string>;

double ratio_of(std::uint64_t one, std::uint64_t other) {
  return static_cast<double>(one) /
         static_cast<double>(std::max<std::uint64_t>(other, 1));
}

std::string gain_text(const Measurement& before, const Measurement& after) {
  if (!differ_beyond_noise(before.samples, after.samples))
    return "within noise of";
  return before.time() > after.time()
             ? ratio_text(before, after) + " faster than"
             : ratio_text(after, before) + " slower than";
}

// The counts that changed the most, as the likely reason for a change in time.
std::string reason_text(const measure::Counts& before,
                        const measure::Counts& after) {
  if (after.calls > 0 && after.calls < before.calls) {
    return fmt::format(": it makes {} instead of {}",
                       count_of(after.calls, "call"),
                       format_count(before.calls));
  }
  Sentences parts;
  if (before.calls > 0 && after.calls == 0) parts.emplace_back("no recursion");
  if (after.calls > 0 && after.calls == before.calls)
    parts.emplace_back("the same calls");
  if (before.allocations > 100 &&
      ratio_of(before.allocations, after.allocations) > 1.5) {
    parts.push_back(fmt::format("{} instead of {}",
                                count_of(after.allocations, "allocation"),
                                format_count(before.allocations)));
  }
  if (ratio_of(before.peak_bytes, after.peak_bytes) > 1.5 ||
      ratio_of(after.peak_bytes, before.peak_bytes) > 1.5) {
    parts.push_back(fmt::format("{} of heap instead of {}",
                                format_bytes(after.peak_bytes),
                                format_bytes(before.peak_bytes)));
  }
  if (after.calls == 0 && before.calls == 0 &&
      ratio_of(before.states, after.states) > 1.5) {
    parts.push_back(fmt::format("{} worked out instead of {}",
                                count_of(after.states, "position"),
                                format_count(before.states)));
  }
  return parts.empty() ? "" : ", with " + in_words(parts);
}

void add_winner(const Slice& rungs, Sentences& sentences) {
  const Measurement* fastest = fastest_of(rungs);
  if (fastest == nullptr) return;
  const Measurement* slowest = slowest_of(rungs);
  std::string text =
      fmt::format("On {}, {} takes {}", fastest->workload.description(),
                  label_of(*fastest), time_cell(*fastest));
  if (fastest != slowest)
    text += fmt::format(": the fastest, and {} {}",
                        gain_text(*slowest, *fastest), label_of(*slowest));
  sentences.push_back(text + ".");
}

// A step up from a variant that was cut off is measured where both finished.
void add_step(const Slice& before, const Slice& after,
              const bench::Workload& wanted, Sentences& sentences) {
  const Measurement *old = nullptr, *now = nullptr;
  for (const Measurement* one : finished(before)) {
    for (const Measurement* other : finished(after)) {
      if (one->workload == other->workload && one->workload <= wanted)
        std::tie(old, now) = std::pair(one, other);
    }
  }
  if (old == nullptr) return;
  std::string text = fmt::format("{} is {} {}", now->variant,
                                 gain_text(*old, *now), old->variant);
  if (old->workload != wanted)
    text +=
        " on " + old->workload.description() + ", the last that both finish";
  if (old->counts && now->counts)
    text += reason_text(*old->counts, *now->counts);
  sentences.push_back(text + ".");
}

void add_maps(const Run& run, const Slice& grid, Sentences& sentences) {
  const Measurement* best = fastest_of(grid);
  if (best == nullptr) return;
  Slice row = finished(grid);
  std::erase_if(row, [&](const Measurement* cell) {
    return cell->variant != best->variant;
  });
  Sentences ties;
  std::map<double, std::string> reserve_gains;
  Slice same_hash;
  for (const Measurement* cell : row) {
    if (cell != best && !differ_beyond_noise(cell->samples, best->samples))
      ties.push_back(cell->map);
    if (const auto* reserved = under_experiment(run, *cell, "reserved"))
      reserve_gains[cell->time() / reserved->time()] =
          ratio_text(*cell, *reserved);
    if (const auto* hashed = under_experiment(run, *cell, "same_hash"))
      same_hash.push_back(hashed);
  }
  std::string text =
      fmt::format("The fastest map for {} is {}", best->variant, best->map);
  if (row.front() != best)
    text += fmt::format(", {} {}", gain_text(*row.front(), *best),
                        row.front()->map);
  if (!ties.empty())
    text += "; it does not differ beyond noise from " + in_words(ties, "or");
  sentences.push_back(text + ".");
  if (same_hash.size() > 1) {
    sentences.back() +=
        fmt::format(" With one hash function in all, {} is {} {}.",
                    fastest_of(same_hash)->map,
                    gain_text(*slowest_of(same_hash), *fastest_of(same_hash)),
                    slowest_of(same_hash)->map);
  }
  if (reserve_gains.size() > 1) {
    sentences.back() += fmt::format(
        " Reserving room makes a map {} to {} as fast.",
        reserve_gains.begin()->second, reserve_gains.rbegin()->second);
  }
  if (const auto factors = key_and_map(grid); !factors.empty()) {
    const auto gain = [&](int i) {
      return ratio_text(*factors[0].measured, *factors[i].measured);
    };
    sentences.push_back(fmt::format(
        "From {}, changing the map gains {}, changing the key {}, and both {}.",
        label_of(*factors[0].measured), gain(1), gain(2), gain(3)));
  }
}

}  // namespace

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

std::vector<std::string> findings(const Run& run, const Problem& problem) {
  Sentences sentences;
  const Slice rungs = ladder(run, problem);
  add_winner(rungs, sentences);
  const std::vector<Slice> series = growth_series(run, problem);
  for (std::size_t i = 1; i < series.size() && !rungs.empty(); ++i) {
    add_step(series[i - 1], series[i], rungs.front()->workload, sentences);
  }
  add_winner(sweep(run, problem), sentences);
  add_maps(run, map_grid(run, problem), sentences);
  std::size_t cut_off = 0;
  for (const Measurement& measured : run.benchmarks) {
    if (measured.workload.problem != &problem) continue;
    cut_off += measured.status == bench::Status::kCutOff;
    if (measured.status == bench::Status::kError)
      sentences.push_back(measured.name() + " failed: " + measured.detail +
                          ".");
  }
  if (sentences.empty() && cut_off > 0)
    sentences.push_back(count_of(cut_off, "benchmark") + " had to be cut off.");
  return sentences;
}

}  // namespace memolab::report
