#include "harness/bench/bench.hpp"

#include <fmt/chrono.h>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/bench/measuring.hpp"
#include "harness/process/machine.hpp"

namespace memolab::bench {
namespace {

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
  run.repetitions = static_cast<int>(schedule.fewest_rounds);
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
  const std::vector<Planned> planned = plan(options.full, options.filter);
  Schedule schedule =
      options.full ? Schedule{4, Seconds(6), 5} : Schedule{2, Seconds(0.5), 13};
  if (options.repetitions > 0) {
    schedule = {static_cast<std::size_t>(options.repetitions),
                process::kForever, 0};
  }
  Run run = empty_run(options, schedule);
  Result result;
  result.google_reports = measure_all(planned, schedule, run, progress);
  if (!options.filter.empty()) run.cost_by_total.reset();
  run.warnings = noise_warnings(run);
  if (options.filter.empty() && !run.partial && !run.cost_by_total)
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
