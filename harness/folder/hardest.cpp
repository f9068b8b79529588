#include "harness/folder/hardest.hpp"

#include <numeric>

#include "harness/process/parallel.hpp"
#include "harness/solutions/calls.hpp"

namespace memolab::folder {
namespace {

constexpr std::uint64_t kTooMany = UINT64_MAX;

// Zeros if it can't be counted.
std::vector<std::uint64_t> steps_on(const Inputs& inputs,
                                    const Solution& solution) {
  try {
    solution.add_probes();
  } catch (const Error&) {
    return std::vector<std::uint64_t>(inputs.size());
  }
  std::vector<std::uint64_t> steps;
  while (steps.size() < inputs.size()) {
    const auto counted = solutions::count(
        solution,
        {{inputs.begin() + std::ssize(steps), inputs.end()},
         with_allowance(
             process::judge_limits(solution.traits.allowances.time_limit))},
        {.most_steps = solution.traits.allowances.counted_steps});
    for (const solutions::Profile& profile : counted.values)
      steps.push_back(profile.steps);
    if (steps.size() < inputs.size()) steps.push_back(kTooMany);
  }
  return steps;
}

}  // namespace

Inputs hardest_among(const Inputs& inputs, const Contents& contents) {
  // In teaching order, the recursion and its memo.
  const Solutions& all = contents.problem.solutions;
  std::vector<std::vector<std::uint64_t>> steps(
      std::min<std::size_t>(all.size(), 2));
  parallel_for(steps.size(),
               [&](std::size_t i) { steps[i] = steps_on(inputs, *all[i]); });

  std::vector<std::size_t> order(inputs.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](auto one, auto other) {
    return std::pair(steps.front()[one], steps.back()[one]) >
           std::pair(steps.front()[other], steps.back()[other]);
  });
  Inputs hardest;
  for (const std::size_t i : order) {
    // Where it finishes all, those that it does in a moment are left out.
    if (steps.front()[i] >= steps.front()[order.front()] / 2)
      hardest.push_back(inputs[i]);
  }
  return hardest;
}

}  // namespace memolab::folder
