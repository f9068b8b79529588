// Collecting what each solver says, on as many inputs as it can afford.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/check/check.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/calls.hpp"

namespace memolab::check {

struct SolverResults {
  std::shared_ptr<const Solution> solution;
  std::map<Input, Value> answers{};
  std::map<Input, solutions::Profile> counted{};  // From the observed build.
  std::map<Input, std::string> faults{};          // Crashes and the like.
  std::vector<std::string> skipped{};
  std::int64_t proven_up_to = 0;  // Against the problem's recurrence.
};

struct Gathered {
  std::vector<SolverResults> solvers;
  double share_resumed = 0;
};

Gathered gather(const Solutions& solutions, const Options& options,
                const Progress& progress);

}  // namespace memolab::check
