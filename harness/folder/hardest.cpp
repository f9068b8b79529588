#include "harness/folder/hardest.hpp"

#include <numeric>

#include "harness/process/parallel.hpp"
#include "harness/solutions/calls.hpp"

namespace memolab::folder {

Inputs hardest_among(const Inputs& inputs, const Contents& contents) {
  // In teaching order, the recursion and its memo.
  const Solutions& all = contents.problem.solutions;
  std::vector<std::vector<std::uint64_t>> steps(
      std::min<std::size_t>(all.size(), 2));
  parallel_for(steps.size(), [&](std::size_t i) {
    steps[i] = solutions::steps_on(*all[i], inputs);
  });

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
