// Filling a run with times and counts.
#pragma once

#include "harness/base/progress.hpp"
#include "harness/bench/plan.hpp"

namespace memolab::bench {

struct Schedule {
  std::size_t fewest_rounds;
  Seconds slow;  // Beyond this, a benchmark gets only a round or two.
  // Further time for open questions, in rounds of all the maps, so that it
  // follows the machine's speed.
  double budget;
  Seconds least_budget{3};  // So that a run of a few benchmarks is settled too.
};

// Returns each benchmark's JSON from Google Benchmark, one a repetition. Ctrl-C
// leaves the run partial.
std::vector<Words> measure_all(const std::vector<Planned>& planned,
                               const Schedule& schedule, Run& run,
                               const Progress& progress);

}  // namespace memolab::bench
