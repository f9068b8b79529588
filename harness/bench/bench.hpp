// Measuring the planned benchmarks.
#pragma once

#include <string>

#include "harness/base/json.hpp"
#include "harness/base/progress.hpp"
#include "harness/bench/run.hpp"

namespace memolab::bench {

struct Options {
  bool full = false;
  std::string filter;
  std::string label;
  int repetitions = 0;  // 0: the mode's own number.
};

struct Result {
  Run run;
  Json google_json;  // Every repetition, as Google Benchmark reported it.
};

// Each repetition is a fresh process, so that no benchmark inherits another's
// heap, and they are shuffled, so that a slow minute is spread over them all.
Result bench(const Options& options, const Progress& progress);

}  // namespace memolab::bench
