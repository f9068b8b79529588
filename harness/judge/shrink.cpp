#include "harness/judge/shrink.hpp"

#include <chrono>

#include "harness/catalog/simpler.hpp"
#include "harness/judge/test_plan.hpp"

namespace memolab::judge {

FailedCase shrunk(TestRunner& runner, FailedCase failed, Seconds budget) {
  if (!failed.is_wrong_answer() ||
      !test_plan_of(runner.problem()).domain.listed.empty())
    return failed;
  const auto deadline = std::chrono::steady_clock::now() + budget;
  Inputs untried = simpler_inputs(runner.problem(), failed.input);
  while (!untried.empty() && std::chrono::steady_clock::now() < deadline) {
    const PassResult pass = runner.run(
        {.inputs = untried, .budget = budget, .shows_progress = false});
    if (!pass.failed) break;
    const auto alone =
        runner.run({.inputs = {pass.failed->input}, .shows_progress = false})
            .failed;
    if (alone && alone->is_wrong_answer()) {
      failed = *alone;
      untried = simpler_inputs(runner.problem(), failed.input);
    } else {
      untried.erase(untried.begin(),
                    untried.begin() + std::ssize(pass.answers) + 1);
    }
  }
  return failed;
}

}  // namespace memolab::judge
