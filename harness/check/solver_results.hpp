// Collecting what each solver says, on as many inputs as it can afford.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/check/check.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::check {

struct SolverResults {
  catalog::Solver solver;
  std::map<Input, bool> answers{};
  std::map<Input, measure::Counted> counted{};  // From the observed build.
  std::map<Input, std::string> faults{};        // Crashes and the like.
  std::vector<std::string> skipped{};
  std::int64_t heaps_proven = 0;  // Against Nim's recurrence, from 1 up.
};

std::vector<SolverResults> gather(const Options& options,
                                  const Progress& progress);

}  // namespace memolab::check
