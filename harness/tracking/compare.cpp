#include "harness/tracking/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "harness/base/filter.hpp"
#include "harness/base/text.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/tracking/entries.hpp"
#include "harness/tracking/sampling.hpp"

namespace memolab::tracking {
namespace {

using Clock = std::chrono::steady_clock;

// Short, so that both halves of a pair meet the machine in the same mood.
constexpr Seconds kSample{0.001};
constexpr int kUnpairedSamples = 7;

// A benchmark that both sides have, on the same workload.
struct BenchmarkPair {
  Entry& base;
  Entry& head;
  Change& change;
  std::uint32_t checksum = 0;
  std::int64_t iterations = 0;

  std::optional<measure::Timing> time(Entry& entry, std::int64_t count) const {
    const auto replies =
        measure::time(entry.task.value(), checksum, {count, kSample, true});
    if (!replies.failure) return replies.values.front();
    entry.failure = replies.failure->cause;
    return std::nullopt;
  }

  bool failed() const { return !base.failure.empty() || !head.failure.empty(); }
};

void calibrate(BenchmarkPair& pair) {
  if (!pair.base.task && !pair.head.task) return;
  const bench::Workload& workload = pair.head.workload;
  pair.checksum =
      solutions::expected_checksum(*workload.problem, workload.inputs());
  for (Entry* entry : {&pair.base, &pair.head}) {
    if (!entry->task) continue;
    if (const auto failure = solutions::verify(*entry->task)) {
      entry->failure = failure->cause;
    } else if (const auto timing = pair.time(*entry, 0)) {
      pair.iterations = pair.iterations == 0
                            ? timing->iterations
                            : std::min(pair.iterations, timing->iterations);
    }
  }
}

void time_in_pairs(std::vector<BenchmarkPair>& pairs, const Options& options,
                   const Progress& progress) {
  const Clock::time_point start = Clock::now();
  const auto sampled = sample_pairs(
      {.benchmarks = pairs.size(),
       .threshold = options.threshold,
       .seed = std::random_device()(),
       .sample = [&](std::size_t i, bool head) -> std::optional<double> {
         BenchmarkPair& pair = pairs[i];
         if (pair.failed()) return std::nullopt;
         const auto timing =
             pair.time(head ? pair.head : pair.base, pair.iterations);
         return timing ? std::optional(timing->cpu.count()) : std::nullopt;
       },
       .may_go_on =
           [&](std::size_t open) {
             const double time_used = (Clock::now() - start) / options.budget;
             progress(
                 std::max(time_used, 1 - static_cast<double>(open) /
                                             static_cast<double>(pairs.size())),
                 fmt::format("timing: {} of {} still open", open,
                             pairs.size()));
             return time_used < 1;
           }});
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i].base.samples = sampled[i].base;
    pairs[i].head.samples = sampled[i].head;
    pairs[i].change.estimate = sampled[i].estimate;
    pairs[i].change.status = sampled[i].status;
  }
}

void time_apart(std::vector<BenchmarkPair>& pairs, double threshold) {
  for (int round = 0; round < kUnpairedSamples; ++round) {
    for (BenchmarkPair& pair : pairs) {
      Entry& live = pair.head.task ? pair.head : pair.base;
      if (!live.task || pair.failed()) continue;
      if (const auto timing = pair.time(live, 5 * pair.iterations))
        live.samples.push_back(timing->cpu.count());
    }
  }
  for (BenchmarkPair& pair : pairs) {
    if (pair.failed()) continue;
    pair.change.estimate =
        unpaired_estimate(pair.base.samples, pair.head.samples);
    pair.change.status = status_of(*pair.change.estimate, threshold);
  }
}

void conclude(BenchmarkPair& pair) {
  Change& change = pair.change;
  if (pair.failed()) {
    change.status = ChangeStatus::kFailed;
    change.estimate.reset();
    change.broke = pair.base.failure.empty();
    change.detail =
        change.broke ? "in head: " + pair.head.failure
                     : (pair.head.failure.empty() ? "in base: " : "in both: ") +
                           pair.base.failure;
    return;
  }
  change.base = pair.base.samples;
  change.head = pair.head.samples;
  // Callgrind takes a second, so it is kept for what needs explaining.
  const bool with_instructions = pair.base.task && pair.head.task &&
                                 change.status == ChangeStatus::kSlower;
  for (Entry* entry : {&pair.base, &pair.head}) {
    if (!entry->task) continue;
    const auto counted = take_counts(*entry->task, with_instructions);
    if (counted.failure) {
      change.detail = fmt::format("no counts in {}: {}",
                                  entry == &pair.base ? "base" : "head",
                                  counted.failure->cause);
    } else {
      entry->counts = counted.values.front();
    }
  }
  if (change.detail.empty() &&
      (pair.base.counts.empty() || pair.head.counts.empty()))
    change.detail = "no counts in the stored run";
  change.has_instructions = pair.base.counts.contains("instructions") &&
                            pair.head.counts.contains("instructions");
  change.moved = count_changes(pair.base.counts, pair.head.counts);
}

std::vector<std::string> caveats(const Side& base, const Side& head,
                                 const Comparison& comparison) {
  std::vector<std::string> notes;
  if (!comparison.same_machine) {
    notes.push_back(
        fmt::format("These come from different machines ({} and {}), so their "
                    "times are not judged. Only counts are compared.",
                    base.machine, head.machine));
  } else if (!comparison.paired) {
    notes.push_back(fmt::format(
        "A stored run can't be paired, so each interval needs three samples a "
        "side, and spans them all and "
        "{} of drift. Compare revisions or builds to see smaller changes.",
        format_percent(kDrift)));
  }
  for (const Side* side : {&base, &head}) {
    if (side->is_partial)
      notes.push_back(
          side->label +
          " is a partial run: what it lacks may only not have been reached.");
  }
  for (const auto& [tool, version] : base.toolchain) {
    if (head.toolchain.contains(tool) && head.toolchain.at(tool) != version) {
      notes.push_back(fmt::format("The sides differ in {}: {} and {}.",
                                  replace_all(tool, "_", " "), version,
                                  head.toolchain.at(tool)));
    }
  }
  return notes;
}

}  // namespace

bool Comparison::regressed() const {
  return std::any_of(changes.begin(), changes.end(), [](const Change& change) {
    return change.status == ChangeStatus::kSlower || change.broke;
  });
}

bool Comparison::has_verdict() const {
  return same_machine &&
         std::any_of(changes.begin(), changes.end(), [](const Change& change) {
           return change.estimate || change.broke;
         });
}

Comparison compare(const Options& options, const Progress& progress) {
  const std::vector<Side> sides = open_sides({options.base, options.head},
                                             Filter(options.filter), progress);
  const Side &base = sides[0], &head = sides[1];
  const Clock::time_point start = Clock::now();
  Comparison comparison{base.label, head.label, options.threshold,
                        base.build && head.build, base.machine == head.machine};
  comparison.notes = caveats(base, head, comparison);

  std::vector<Match> matches = match_entries(base, head, options.filter);
  comparison.changes.reserve(matches.size());  // The pairs refer into it.
  std::vector<BenchmarkPair> pairs;
  for (Match& match : matches) {
    Change& change = comparison.changes.emplace_back(
        Change{match.either().name, match.either().workload.description()});
    if (!match.base || !match.head) {
      change.status =
          match.head ? ChangeStatus::kAdded : ChangeStatus::kRemoved;
    } else if (match.base->workload != match.head->workload) {
      change.status = ChangeStatus::kChangedWorkload;
      change.detail =
          match.base->workload.description() + " → " + change.workload;
    } else {
      calibrate(
          pairs.emplace_back(BenchmarkPair{*match.base, *match.head, change}));
    }
  }
  if (comparison.paired) {
    time_in_pairs(pairs, options, progress);
  } else if (comparison.same_machine) {
    time_apart(pairs, options.threshold);
  }
  parallel_for(pairs.size(), [&](std::size_t i) { conclude(pairs[i]); });
  for (BenchmarkPair& pair : pairs) {
    // On another machine, even being cut off says nothing about the code.
    if (comparison.same_machine) break;
    pair.change.status = ChangeStatus::kNotComparable;
    pair.change.broke = false;
  }
  comparison.duration = Clock::now() - start;
  return comparison;
}

}  // namespace memolab::tracking
