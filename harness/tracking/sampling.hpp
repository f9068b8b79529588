// Timing two sides in turn, for as long as each result is still open.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "harness/tracking/interval.hpp"

namespace memolab::tracking {

struct PairedSamples {
  std::vector<double> base;  // Seconds; the two are paired by position.
  std::vector<double> head;
  Estimate estimate;
  ChangeStatus status = ChangeStatus::kInconclusive;
};

struct Sampling {
  std::size_t benchmarks = 0;
  double threshold = 0;
  unsigned seed = 0;
  // One timing of one side, or nothing if it failed.
  std::function<std::optional<double>(std::size_t benchmark, bool head)> sample;
  // Asked before each round, with the count of benchmarks still open.
  std::function<bool(std::size_t open)> may_go_on;
};

std::vector<PairedSamples> sample_pairs(const Sampling& rounds);

}  // namespace memolab::tracking
