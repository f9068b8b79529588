#include "harness/tracking/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>

#include "harness/base/filter.hpp"
#include "harness/base/text.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/timing/stopwatch.hpp"
#include "harness/tracking/entries.hpp"
#include "harness/tracking/paths.hpp"
#include "harness/tracking/sampling.hpp"

namespace memolab::tracking {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kUnpairedSamples = 7;

// A benchmark that both sides have, on one workload.
struct BenchmarkPair {
  Entry base, head;
  Change change;
  std::size_t place = 0;  // Of its benchmark, among the changes.

  bool failed() const { return !base.failure.empty() || !head.failure.empty(); }
};

std::optional<double> time(Entry& entry) {
  if (!entry.failure.empty()) return std::nullopt;
  timing::Stopwatch& watch = entry.watch.value();
  const std::optional<double> seconds = watch.time();
  watch.taken.clear();
  if (watch.failure) entry.failure = watch.failure->cause;
  return seconds;
}

// First the solver has to be right, and to find its pace.
timing::Contender contender_for(Entry& entry) {
  const Task& task = entry.task.value();
  entry.watch = {
      task.solution(), task.questions(),
      solutions::expected_checksum(*entry.workload.problem, {task.input})};
  if (const auto failure =
          solutions::verify(*task.solution(), task.input,
                            task.questions().limits, entry.is_tracked))
    entry.failure = failure->cause;
  if (entry.failure.empty() && !entry.watch->find_pace())
    entry.failure = entry.watch->failure.value().cause;
  return {[&entry] { return time(entry); }};
}

void add_further_inputs(std::vector<BenchmarkPair>& pairs) {
  std::vector<Inputs> further(pairs.size());
  parallel_for(pairs.size(), [&](std::size_t i) {
    further[i] = further_inputs(pairs[i].base.task.value());
  });
  for (std::size_t i = 0; i < further.size(); ++i) {
    for (const Input& input : further[i]) {
      BenchmarkPair pair = pairs[i];
      for (Entry* entry : {&pair.base, &pair.head}) {
        entry->workload.input = entry->task.value().input = input;
        entry->is_tracked = false;
      }
      pair.change.workload = describe(*pair.head.workload.problem, input);
      pairs.push_back(pair);
    }
  }
}

void time_in_pairs(std::vector<BenchmarkPair>& pairs, const Options& options,
                   const Progress& progress) {
  const Rule rule{pairs.size(), options.threshold};
  std::vector<timing::Contest> contests;
  for (BenchmarkPair& pair : pairs) {
    progress(0, "checking " + pair.change.name);
    contests.push_back(
        rule.contest(contender_for(pair.base), contender_for(pair.head)));
    timing::Stopwatch &base = *pair.base.watch, &head = *pair.head.watch;
    base.iterations = head.iterations =
        std::min(base.iterations, head.iterations);
    head.warms_up = base.warms_up;
  }
  timing::take_turns(contests, timing::within(options.budget, progress));
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    BenchmarkPair& pair = pairs[i];
    if (pair.failed()) continue;
    pair.base.samples = contests[i].contenders[0].samples;
    pair.head.samples = contests[i].contenders[1].samples;
    const auto [ratio, status] =
        rule.decide(pair.base.samples, pair.head.samples);
    pair.change.ratio = ratio;
    pair.change.status = status;
  }
}

// At least one side is a stored run.
void time_apart(std::vector<BenchmarkPair>& pairs, double threshold) {
  std::vector<timing::Contest> contests(1);
  std::vector<Entry*> live;
  for (BenchmarkPair& pair : pairs) {
    for (Entry* entry : {&pair.base, &pair.head}) {
      if (!entry->task) continue;
      live.push_back(entry);
      contests[0].contenders.emplace_back(contender_for(*entry)).fewest_rounds =
          kUnpairedSamples;
    }
  }
  timing::take_turns(contests, timing::within(process::kForever));
  for (std::size_t i = 0; i < live.size(); ++i)
    live[i]->samples = contests[0].contenders[i].samples;
  for (BenchmarkPair& pair : pairs) {
    if (pair.failed()) continue;
    pair.change.ratio =
        timing::unpaired_ratio(pair.base.samples, pair.head.samples);
    pair.change.status = status_of(*pair.change.ratio, threshold);
  }
}

// Of one solver's inputs, the one to report: the first of the gravest.
Change most_telling(const std::vector<Change>& inputs) {
  const auto gravity = [](const Change& change) {
    using enum ChangeStatus;
    constexpr std::array kMildestFirst{kSame, kInconclusive, kFaster, kFailed,
                                       kSlower};
    return std::pair(
        change.broke,
        std::find(kMildestFirst.begin(), kMildestFirst.end(), change.status) -
            kMildestFirst.begin());
  };
  Change change = *std::max_element(
      inputs.begin(), inputs.end(),
      [&](auto& one, auto& other) { return gravity(one) < gravity(other); });
  if (inputs.size() > 1) change.inputs = inputs;
  return change;
}

void conclude(BenchmarkPair& pair) {
  Change& change = pair.change;
  if (pair.failed()) {
    change.status = ChangeStatus::kFailed;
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
        "A stored run can't be paired, so each interval needs two samples a "
        "side, and spans them all and "
        "{} of drift. Compare revisions or builds to see smaller changes.",
        format_percent(timing::kDrift)));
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
           return change.ratio || change.broke;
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
      pairs.push_back(
          {*match.base, *match.head, change, comparison.changes.size() - 1});
    }
  }
  if (comparison.paired) {
    if (!options.quick) add_further_inputs(pairs);
    time_in_pairs(pairs, options, progress);
  } else if (comparison.same_machine) {
    time_apart(pairs, options.threshold);
  }
  parallel_for(pairs.size(), [&](std::size_t i) { conclude(pairs[i]); });
  std::map<std::size_t, std::vector<Change>> by_place;
  for (BenchmarkPair& pair : pairs) {
    // On another machine, even being cut off says nothing about the code.
    if (!comparison.same_machine) {
      pair.change.status = ChangeStatus::kNotComparable;
      pair.change.broke = false;
    }
    by_place[pair.place].push_back(pair.change);
  }
  for (const auto& [place, inputs] : by_place)
    comparison.changes[place] = most_telling(inputs);
  comparison.duration = Clock::now() - start;
  return comparison;
}

}  // namespace memolab::tracking
