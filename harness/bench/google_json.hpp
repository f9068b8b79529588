// A run in Google Benchmark's JSON, for the tools that read that.
#pragma once

#include "harness/base/json.hpp"
#include "harness/bench/bench.hpp"

namespace memolab::bench {

// A row a repetition, then the mean, median, stddev and cv of each benchmark.
Json google_json(const Result& result);

// One row a benchmark, under its plain name, for tools that track names.
Json google_medians_json(const Result& result);

}  // namespace memolab::bench
