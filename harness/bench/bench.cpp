#include "harness/bench/bench.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>

#include "harness/base/parallel.hpp"
#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/bench/plan.hpp"
#include "harness/bench/stored.hpp"
#include "harness/input/landmarks.hpp"
#include "harness/measure/oracle.hpp"

namespace memolab::bench {
namespace {

constexpr int kFewestRepetitions = 3;

struct Schedule {
  int repetitions;
  Seconds sample;  // A repetition lasts at least this long.
  Seconds slow;    // Beyond this, a benchmark gets the fewest repetitions.
};

struct Trial {
  Measurement measured;
  measure::Task task;
  std::uint32_t checksum = 0;
  std::vector<std::string> google_reports{};
};

template <class Value>
bool survived(Trial& trial, const measure::Replies<Value>& replies) {
  if (!replies.failure) return true;
  trial.measured.status = replies.ran_out() ? Status::kCutOff : Status::kError;
  trial.measured.detail = replies.failure->cause;
  return false;
}

void repeat(Trial& trial, const Schedule& schedule) {
  Measurement& measured = trial.measured;
  const auto replies = measure::time(trial.task, trial.checksum,
                                     {measured.iterations, schedule.sample});
  if (!survived(trial, replies)) return;
  const measure::Timing& timing = replies.values.front();
  measured.iterations = timing.iterations;
  measured.samples.push_back(rounded(timing.cpu.count()));
  measured.wall_samples.push_back(rounded(timing.wall.count()));
  trial.google_reports.push_back(timing.google_json);
}

void take_counts(Trial& trial) {
  const auto replies = measure::count(trial.task);
  if (!survived(trial, replies)) {
    trial.measured.detail.insert(0, "while being counted, ");
    return;
  }
  measure::Counts& sum = trial.measured.counts;
  for (const auto& [won, counts] : replies.values) {
    sum = {sum.calls + counts.calls, sum.memo_hits + counts.memo_hits,
           sum.states + counts.states, sum.allocations + counts.allocations,
           std::max(sum.peak_bytes, counts.peak_bytes)};
  }
}

// The fastest variant sets the answer that the others must give. Past n = 22
// it is often alone, so there the pairing theorem does: see hard_input.
std::uint32_t expected_checksum(const Workload& workload) {
  const bool proven_loss =
      workload.game == Game::kCanIWin && workload.input.size > 22;
  return measure::checksum_of(
      proven_loss
          ? std::vector{false}
          : measure::expected_answers(workload.game, workload.inputs()));
}

// The first repetition finds the iteration count, or that it must be cut off.
std::vector<Trial> first_round(const std::vector<Planned>& planned,
                               const Schedule& schedule,
                               const Progress& progress) {
  std::map<Workload, std::uint32_t> checksums;
  std::map<std::string, std::string> cut_off_at;
  std::vector<Trial> trials;
  for (const auto& [solver, workload, cut_off] : planned) {
    const Bytes memory = std::min(process::spare_memory(), kGiB);
    Trial& trial = trials.emplace_back(
        Trial{{solver.variant->name, solver.map, solver.experiment, workload},
              {solver.id(), workload.inputs(),
               process::judge_limits(cut_off, memory)}});
    trial.task.one_thread = true;
    progress(static_cast<double>(trials.size()) /
                 static_cast<double>(planned.size()),
             trial.measured.name());
    if (cut_off_at.contains(solver.id()) && !workload.is_sweep()) {
      trial.measured.status = Status::kCutOff;
      trial.measured.detail =
          "not run: already cut off at " + cut_off_at[solver.id()];
      continue;
    }
    if (!checksums.contains(workload))
      checksums[workload] = expected_checksum(workload);
    trial.checksum = checksums[workload];
    if (solver.experiment == "reserved") {
      take_counts(trial);
      trial.task.reserve = std::exchange(trial.measured.counts, {}).states;
    }
    repeat(trial, schedule);
    if (trial.measured.status == Status::kCutOff) {
      cut_off_at[solver.id()] =
          workload.description() + ", " + trial.measured.detail;
    }
    // What finished once must not be cut off by noise, or by being counted.
    trial.task.limits = process::judge_limits(10 * cut_off, 2 * memory);
    trial.task.limits.stack *= 8;
  }
  return trials;
}

std::optional<CostByTotal> cost_by_total() {
  const catalog::Variant* memo =
      catalog::find_variant(Game::kCanIWin, kYardstick);
  if (memo == nullptr) return std::nullopt;
  const Workload row{Game::kCanIWin, {kLeetCodeN, 1}, 210};
  CostByTotal cost{memo->name, kLeetCodeN, {}};
  for (const auto& counted :
       measure::count({catalog::Solver{memo}.id(), row.inputs()}).values) {
    cost.calls.push_back(counted.counts.calls);
  }
  return cost;
}

Json joined_google_json(const std::vector<Trial>& trials) {
  Json joined{{"context", Json::object()}, {"benchmarks", Json::array()}};
  for (std::size_t family = 0; family < trials.size(); ++family) {
    const Trial& trial = trials[family];
    for (std::size_t i = 0;
         trial.measured.ok() && i < trial.google_reports.size(); ++i) {
      const Json report = parse_json(trial.google_reports[i]);
      if (joined["context"].empty()) joined["context"] = report["context"];
      Json row = report["benchmarks"][0];
      row.update({{"name", trial.measured.name()},
                  {"run_name", trial.measured.name()},
                  {"family_index", family},
                  {"repetitions", trial.google_reports.size()},
                  {"repetition_index", i}});
      joined["benchmarks"].push_back(row);
    }
  }
  return joined;
}

Run empty_run(const Options& options, const Schedule& schedule) {
  const measure::About about = measure::about(measure::this_build());
  Run run;
  run.date = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  run.label = options.label;
  run.command = options.full ? "memolab bench --full" : "memolab bench --quick";
  if (!options.filter.empty()) {
    run.command +=
        " --filter '" + replace_all(options.filter, "'", R"('\'')") + "'";
  }
  if (options.repetitions > 0)
    run.command += fmt::format(" --repetitions {}", options.repetitions);
  run.repetitions = schedule.repetitions;
  run.commit = about.commit;
  run.machine = process::this_machine();
  run.toolchain = about.toolchain;
  return run;
}

std::vector<std::string> noise_warnings(const Run& run) {
  std::vector<std::string> warnings;
  const std::string& flags = run.toolchain.at("flags");
  if (contains(flags, "-fsanitize") ||
      (!contains(flags, "-O2") && !contains(flags, "-O3"))) {
    warnings.emplace_back(
        "This is not an optimised build, so its times mean little. Use the "
        "default preset.");
  }
  if (process::is_virtual_machine()) {
    warnings.emplace_back(
        "This is a virtual machine, whose speed drifts. Compare times within a "
        "run, not between runs.");
  }
  std::size_t noisy = 0;
  double cpu = 0, wall = 0;
  for (const Measurement& measured : run.benchmarks) {
    if (!measured.ok()) continue;
    noisy += measured.spread() > 0.1;
    cpu += median(measured.samples);
    wall += median(measured.wall_samples);
  }
  if (noisy > 0) {
    warnings.push_back(
        fmt::format("{} of {} benchmarks spread by more than 10%. A quieter "
                    "machine or more --repetitions would help.",
                    noisy, run.benchmarks.size()));
  }
  if (wall > 1.1 * cpu) {
    warnings.emplace_back(
        "Other programs took turns on the benchmarks' cores. Times are CPU "
        "times, but close them and measure again.");
  }
  return warnings;
}

}  // namespace

Result bench(const Options& options, const Progress& progress) {
  const auto start = std::chrono::steady_clock::now();
  const std::vector<Planned> planned = plan(options.full, options.filter);
  Schedule schedule = options.full ? Schedule{9, Seconds(0.02), Seconds(2)}
                                   : Schedule{5, Seconds(0.005), Seconds(0.5)};
  if (options.repetitions > 0)
    schedule = {options.repetitions, schedule.sample, process::kForever};
  Run run = empty_run(options, schedule);

  const auto in_round = [&](int round) -> Progress {
    return [&, round](double done, const std::string& doing) {
      progress((round + done) / (schedule.repetitions + 1), doing);
    };
  };
  std::vector<Trial> trials = first_round(planned, schedule, in_round(0));
  std::vector<Trial*> order;
  order.reserve(trials.size());
  for (Trial& trial : trials) order.push_back(&trial);
  const auto visit = [&](int round, std::size_t i) -> Trial* {
    in_round(round)(static_cast<double>(i) / static_cast<double>(order.size()),
                    order[i]->measured.name());
    return order[i]->measured.ok() ? order[i] : nullptr;
  };

  std::mt19937 random(std::random_device{}());
  for (int round = 1; round < schedule.repetitions; ++round) {
    std::shuffle(order.begin(), order.end(), random);
    for (std::size_t i = 0; i < order.size(); ++i) {
      Trial* trial = visit(round, i);
      if (trial != nullptr && (round < kFewestRepetitions ||
                               trial->measured.time() < schedule.slow)) {
        repeat(*trial, schedule);
      }
    }
  }
  // Counts have no noise, so they can share the machine.
  parallel_for(order.size() + 1, [&](std::size_t i) {
    if (i == 0) {
      if (options.filter.empty()) run.cost_by_total = cost_by_total();
    } else if (Trial* trial = visit(schedule.repetitions, i - 1)) {
      take_counts(*trial);
    }
  });

  for (const Trial& trial : trials) run.benchmarks.push_back(trial.measured);
  run.warnings = noise_warnings(run);
  run.duration = std::chrono::steady_clock::now() - start;
  return {std::move(run), joined_google_json(trials)};
}

}  // namespace memolab::bench
