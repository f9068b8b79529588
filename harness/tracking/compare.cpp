#include "harness/tracking/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "harness/base/parallel.hpp"
#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"
#include "harness/measure/oracle.hpp"
#include "harness/tracking/entries.hpp"
#include "harness/tracking/rounds.hpp"

namespace memolab::tracking {
namespace {

using Clock = std::chrono::steady_clock;

// Short, so that both halves of a pair meet the machine in the same mood.
constexpr Seconds kSample{0.001};
constexpr int kUnpairedSamples = 7;

// A benchmark that both sides have, on the same workload.
struct Duel {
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

void calibrate(Duel& duel) {
  if (!duel.base.task && !duel.head.task) return;
  const bench::Workload& workload = duel.head.workload;
  duel.checksum = measure::checksum_of(
      measure::expected_answers(workload.game, workload.inputs()));
  for (Entry* entry : {&duel.base, &duel.head}) {
    if (const auto timing = entry->task ? duel.time(*entry, 0) : std::nullopt) {
      duel.iterations = duel.iterations == 0
                            ? timing->iterations
                            : std::min(duel.iterations, timing->iterations);
    }
  }
}

void time_in_pairs(std::vector<Duel>& duels, const Options& options,
                   const Progress& progress) {
  const Clock::time_point start = Clock::now();
  const auto contests = play(
      {.benchmarks = duels.size(),
       .threshold = options.threshold,
       .seed = std::random_device()(),
       .sample = [&](std::size_t i, bool head) -> std::optional<double> {
         Duel& duel = duels[i];
         if (duel.failed()) return std::nullopt;
         const auto timing =
             duel.time(head ? duel.head : duel.base, duel.iterations);
         return timing ? std::optional(timing->cpu.count()) : std::nullopt;
       },
       .may_go_on =
           [&](std::size_t open) {
             const double time_used = (Clock::now() - start) / options.budget;
             progress(
                 std::max(time_used, 1 - static_cast<double>(open) /
                                             static_cast<double>(duels.size())),
                 fmt::format("timing: {} of {} still open", open,
                             duels.size()));
             return time_used < 1;
           }});
  for (std::size_t i = 0; i < duels.size(); ++i) {
    duels[i].base.samples = contests[i].base;
    duels[i].head.samples = contests[i].head;
    duels[i].change.estimate = contests[i].estimate;
    duels[i].change.status = contests[i].status;
  }
}

void time_apart(std::vector<Duel>& duels, double threshold) {
  for (int round = 0; round < kUnpairedSamples; ++round) {
    for (Duel& duel : duels) {
      Entry& live = duel.head.task ? duel.head : duel.base;
      if (!live.task || duel.failed()) continue;
      if (const auto timing = duel.time(live, 5 * duel.iterations))
        live.samples.push_back(timing->cpu.count());
    }
  }
  for (Duel& duel : duels) {
    if (duel.failed()) continue;
    duel.change.estimate =
        unpaired_estimate(duel.base.samples, duel.head.samples);
    duel.change.status = status_of(*duel.change.estimate, threshold);
  }
}

void conclude(Duel& duel) {
  Change& change = duel.change;
  if (duel.failed()) {
    change.status = Status::kFailed;
    change.estimate.reset();
    change.broke = duel.base.failure.empty();
    change.detail =
        change.broke ? "in head: " + duel.head.failure
                     : (duel.head.failure.empty() ? "in base: " : "in both: ") +
                           duel.base.failure;
    return;
  }
  change.base = duel.base.samples;
  change.head = duel.head.samples;
  // Callgrind takes a second, so it is kept for what needs explaining.
  const bool with_instructions =
      duel.base.task && duel.head.task && change.status == Status::kSlower;
  for (Entry* entry : {&duel.base, &duel.head}) {
    if (entry->task) entry->tally = take_tally(*entry->task, with_instructions);
  }
  change.moved = movements(duel.base.tally, duel.head.tally);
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
        "A stored run can't be paired, so each interval spans every sample and "
        "{} of drift. Compare revisions or builds to see smaller changes.",
        format_percent(kDrift)));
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
    return change.status == Status::kSlower || change.broke;
  });
}

Comparison compare(const Options& options, const Progress& progress) {
  [[maybe_unused]] const Regex checked_before_building(options.filter);
  const std::vector<Side> sides =
      open_sides({options.base, options.head}, progress);
  const Side &base = sides[0], &head = sides[1];
  const Clock::time_point start = Clock::now();
  Comparison comparison{base.label, head.label, options.threshold,
                        base.build && head.build, base.machine == head.machine};
  comparison.notes = caveats(base, head, comparison);

  std::vector<Match> matches = match_entries(base, head, options.filter);
  comparison.changes.reserve(matches.size());  // The duels refer into it.
  std::vector<Duel> duels;
  for (Match& match : matches) {
    Change& change = comparison.changes.emplace_back(
        Change{match.either().name, match.either().workload.description()});
    if (!match.base || !match.head) {
      change.status = match.head ? Status::kAdded : Status::kRemoved;
    } else if (match.base->workload != match.head->workload) {
      change.status = Status::kChangedWorkload;
      change.detail =
          match.base->workload.description() + " → " + change.workload;
    } else {
      calibrate(duels.emplace_back(Duel{*match.base, *match.head, change}));
    }
  }
  if (comparison.paired) {
    time_in_pairs(duels, options, progress);
  } else if (comparison.same_machine) {
    time_apart(duels, options.threshold);
  }
  parallel_for(duels.size(), [&](std::size_t i) { conclude(duels[i]); });
  for (Duel& duel : duels) {
    // On another machine, even being cut off says nothing about the code.
    if (comparison.same_machine) break;
    duel.change.status = Status::kNotComparable;
    duel.change.broke = false;
  }
  comparison.duration = Clock::now() - start;
  return comparison;
}

}  // namespace memolab::tracking
