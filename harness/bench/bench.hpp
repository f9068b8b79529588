// Measuring the planned benchmarks.
#pragma once

#include <string>
#include <vector>

#include "harness/base/progress.hpp"
#include "harness/bench/plan.hpp"

namespace memolab::bench {

struct Options {
  Scope scope;
  std::string label{};
  int repetitions = 0;  // 0: the mode's own number.
};

struct Result {
  Run run;
  // For each benchmark, Google Benchmark's JSON of each repetition.
  std::vector<std::vector<std::string>> google_reports;
};

// The benchmarks of one workload are timed in turns, and rounds go to the
// ratios that are still unclear. Ctrl-C ends it early with a partial run, if
// anything was measured.
Result bench(const Options& options, const Progress& progress);

}  // namespace memolab::bench
