#include "harness/bench/bench.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

#include <set>
#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/bench/plan.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/stored/stored.hpp"

namespace memolab::bench {
namespace {

constexpr int kFewestRepetitions = 3;

struct Schedule {
  int repetitions;
  Seconds sample;  // A repetition lasts at least this long.
  Seconds slow;    // Beyond this, a benchmark gets the fewest repetitions.
};

struct Benchmark {
  Measurement measured;
  measure::Task task;
  std::uint32_t checksum = 0;
  std::vector<std::string> google_reports{};
};

void note_failure(Measurement& measured, const process::Failure& failure,
                  bool ran_out) {
  measured.status = ran_out ? Status::kCutOff : Status::kError;
  measured.detail = failure.cause;
}

void repeat(Benchmark& benchmark, const Schedule& schedule) {
  Measurement& measured = benchmark.measured;
  const auto replies = measure::time(benchmark.task, benchmark.checksum,
                                     {measured.iterations, schedule.sample});
  if (replies.failure) {
    note_failure(measured, *replies.failure, replies.ran_out());
    return;
  }
  const measure::Timing& timing = replies.values.front();
  measured.iterations = timing.iterations;
  measured.samples.push_back(stored::rounded(timing.cpu.count()));
  measured.wall_samples.push_back(stored::rounded(timing.wall.count()));
  benchmark.google_reports.push_back(timing.google_json);
}

// If it fails the times still stand, since they come from another build.
void take_counts(Benchmark& benchmark) {
  const auto replies = measure::count(benchmark.task);
  Measurement& measured = benchmark.measured;
  if (replies.failure) {
    measured.detail = "no counts: " + replies.failure->cause;
    return;
  }
  measure::Counts sum;
  for (const auto& [answer, counts] : replies.values) {
    sum = {sum.calls + counts.calls, sum.memo_hits + counts.memo_hits,
           sum.states + counts.states, sum.allocations + counts.allocations,
           std::max(sum.peak_bytes, counts.peak_bytes)};
  }
  measured.counts = sum;
}

// The first repetition finds the iteration count, or that it must be cut off.
void start(Benchmark& benchmark, Seconds cut_off, const Schedule& schedule,
           std::set<std::string>& right_on_small) {
  Measurement& measured = benchmark.measured;
  measure::Task& task = benchmark.task;
  const Bytes memory = std::min(process::spare_memory(), kGiB);
  task.limits = process::judge_limits(cut_off, memory);
  task.one_thread = true;
  benchmark.checksum =
      solutions::expected_checksum(*measured.workload.problem, task.inputs);
  if (measured.experiment == "reserved") {
    take_counts(benchmark);
    if (!measured.counts) {
      measured.status = Status::kCutOff;  // It can't know how much to reserve.
      return;
    }
    task.reserve = measured.counts->states;
  }
  repeat(benchmark, schedule);
  // What finished once must not be cut off by noise, or by being counted.
  task.limits = process::judge_limits(10 * cut_off, 2 * memory);
  task.limits.stack *= 8;
  if (!measured.ok()) return;
  if (const auto failure =
          solutions::verify(task, !right_on_small.contains(task.solver))) {
    note_failure(measured, *failure, false);
  } else {
    right_on_small.insert(task.solver);
  }
}

void first_round(const std::vector<Planned>& planned, const Schedule& schedule,
                 const Progress& progress, std::vector<Benchmark>& benchmarks) {
  std::map<std::string, std::string> cut_off_at;
  std::set<std::string> right_on_small;
  for (const auto& [solver, workload, cut_off] : planned) {
    Benchmark benchmark{
        {solver.variant->name, solver.map, solver.experiment, workload},
        {solver.id(), workload.inputs()}};
    Measurement& measured = benchmark.measured;
    progress(static_cast<double>(benchmarks.size()) /
                 static_cast<double>(planned.size()),
             measured.name());
    if (cut_off_at.contains(solver.id()) && !workload.stands_apart()) {
      measured.status = Status::kCutOff;
      measured.detail =
          "not run: already cut off at " + cut_off_at[solver.id()];
    } else {
      start(benchmark, cut_off, schedule, right_on_small);
      if (measured.status == Status::kCutOff)
        cut_off_at[solver.id()] =
            workload.description() + ", " + measured.detail;
    }
    benchmarks.push_back(std::move(benchmark));
  }
}

void later_round(int round, const Schedule& schedule, const Progress& progress,
                 std::vector<Benchmark>& benchmarks) {
  std::vector<std::size_t> order(benchmarks.size());
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(),
               std::mt19937(std::random_device{}()));
  for (std::size_t i = 0; i < order.size(); ++i) {
    Benchmark& benchmark = benchmarks[order[i]];
    const Measurement& measured = benchmark.measured;
    progress(static_cast<double>(i) / static_cast<double>(order.size()),
             measured.name());
    if (measured.ok() &&
        (round < kFewestRepetitions || measured.time() < schedule.slow)) {
      repeat(benchmark, schedule);
    }
  }
}

std::optional<CostByTotal> cost_by_total() {
  const auto& all = catalog::variants();
  const auto memo = std::find_if(all.begin(), all.end(), [](auto& variant) {
    return variant.name == kYardstick && !variant.problem->details.row.empty();
  });
  if (memo == all.end()) return std::nullopt;
  const Problem& problem = *memo->problem;
  Workload row{&problem, declared_input(problem, problem.details.row),
               problem.details.row_end};
  row.input.arguments.back().number = 1;
  CostByTotal cost{&problem, memo->name, row.input.size, {}};
  const auto replies =
      measure::count({catalog::Solver{&*memo}.id(), row.inputs()});
  if (replies.failure) return std::nullopt;  // Half a chart would mislead.
  for (const auto& counted : replies.values)
    cost.calls.push_back(counted.counts.calls);
  return cost;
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
  const auto began = std::chrono::steady_clock::now();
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
  std::vector<Benchmark> benchmarks;
  try {
    first_round(planned, schedule, in_round(0), benchmarks);
    for (int round = 1; round < schedule.repetitions; ++round)
      later_round(round, schedule, in_round(round), benchmarks);
    // Counts have no noise, so they can share the machine.
    parallel_for(benchmarks.size() + 1, [&](std::size_t i) {
      if (i == 0) {
        if (options.filter.empty()) run.cost_by_total = cost_by_total();
      } else if (Benchmark& benchmark = benchmarks[i - 1];
                 benchmark.measured.ok()) {
        in_round(schedule.repetitions)(
            static_cast<double>(i) / static_cast<double>(benchmarks.size()),
            benchmark.measured.name());
        take_counts(benchmark);
      }
    });
  } catch (const Interrupted&) {
    if (benchmarks.empty()) throw;
    run.partial = true;
  }

  Result result;
  for (Benchmark& benchmark : benchmarks) {
    Measurement& measured = benchmark.measured;
    if (measured.ok() && !measured.counts && measured.detail.empty())
      measured.detail = "no counts: interrupted";
    run.benchmarks.push_back(measured);
    result.google_reports.push_back(benchmark.google_reports);
  }
  run.warnings = noise_warnings(run);
  if (options.filter.empty() && !run.partial && !run.cost_by_total)
    run.warnings.emplace_back("The calls on each total could not be counted.");
  if (run.partial) {
    run.warnings.insert(
        run.warnings.begin(),
        fmt::format("This run is partial: it was interrupted with {} of {} "
                    "begun, and lacks repetitions or counts.",
                    benchmarks.size(), count_of(planned.size(), "benchmark")));
  }
  run.duration = std::chrono::steady_clock::now() - began;
  result.run = std::move(run);
  return result;
}

}  // namespace memolab::bench
