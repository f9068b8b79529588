#include "harness/bench/bench.hpp"

#include <fmt/chrono.h>

#include <set>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/bench/measuring.hpp"
#include "harness/process/machine.hpp"

namespace memolab::bench {
namespace {

// A run is passed on, so it keeps no more of the path than the folder's name.
std::string folder_word(const Problem& problem) {
  return for_shell({"./" + problem.name});
}

// The judge builds these, so memolab's own compiler and flags don't apply.
measure::Toolchain languages_of(const Problem& problem) {
  std::set<std::string> names;
  for (const auto& solution : problem.solutions)
    names.insert(solution->traits.language);
  return {{"languages", in_words({names.begin(), names.end()}) +
                            ", run as the judge runs them"}};
}

Schedule schedule_for(const Options& options) {
  if (options.repetitions > 0) {
    return {static_cast<std::size_t>(options.repetitions), process::kForever,
            0};
  }
  const bool full = options.scope.full;
  // A folder has no maps to earn it a budget, and its runtimes start slowly.
  if (options.scope.is_folder())
    return full ? Schedule{4, Seconds(6), 1, Seconds(60)}
                : Schedule{2, Seconds(0.5), 1, Seconds(10)};
  return full ? Schedule{4, Seconds(6), 5} : Schedule{2, Seconds(0.5), 13};
}

Run empty_run(const Options& options, const Schedule& schedule) {
  const measure::About about = measure::about(measure::this_build());
  Run run;
  run.date = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  run.label = options.label;
  const Scope& scope = options.scope;
  run.command = "memolab bench";
  if (scope.problem != nullptr)
    run.command += " " + (scope.is_folder() ? folder_word(*scope.problem)
                                            : scope.problem->name);
  run.command += scope.full ? " --full" : " --quick";
  if (!scope.filter.empty())
    run.command += " --filter " + for_shell({scope.filter});
  if (options.repetitions > 0)
    run.command += fmt::format(" --repetitions {}", options.repetitions);
  run.repetitions = static_cast<int>(schedule.fewest_rounds);
  run.commit = about.commit;
  run.machine = process::this_machine();
  run.toolchain =
      scope.is_folder() ? languages_of(*scope.problem) : about.toolchain;
  return run;
}

std::vector<std::string> noise_warnings(const Run& run) {
  std::vector<std::string> warnings;
  const auto flags = run.toolchain.find("flags");
  if (flags != run.toolchain.end() &&
      (contains(flags->second, "-fsanitize") ||
       (!contains(flags->second, "-O2") && !contains(flags->second, "-O3")))) {
    warnings.emplace_back(
        "This is not an optimised build, so its times mean little. Use the "
        "default preset.");
  }
  if (process::is_virtual_machine()) {
    warnings.emplace_back(
        "This is a virtual machine, whose speed drifts. Compare times within a "
        "run, not between runs.");
  }
  double cpu = 0, wall = 0;
  for (const Measurement& measured : run.benchmarks) {
    if (!measured.ok()) continue;
    cpu += median(measured.samples);
    wall += median(measured.wall_samples);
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
  const std::vector<Planned> planned = plan(options.scope);
  const Schedule schedule = schedule_for(options);
  Run run = empty_run(options, schedule);
  Result result;
  result.google_reports = measure_all(planned, schedule, run, progress);
  if (!options.scope.is_whole()) run.cost_by_total.reset();
  run.warnings = noise_warnings(run);
  if (options.scope.is_whole() && !run.partial && !run.cost_by_total)
    run.warnings.emplace_back("The calls on each total could not be counted.");
  if (run.partial) {
    run.warnings.insert(
        run.warnings.begin(),
        fmt::format("This run is partial: it was interrupted with {} of {} "
                    "begun, and lacks repetitions.",
                    run.benchmarks.size(),
                    count_of(planned.size(), "benchmark")));
  }
  run.duration = std::chrono::steady_clock::now() - began;
  result.run = std::move(run);
  return result;
}

}  // namespace memolab::bench
