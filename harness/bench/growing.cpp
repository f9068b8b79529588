#include "harness/bench/growing.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "harness/base/error.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/solutions/calls.hpp"

namespace memolab::bench {
namespace {

using InputMaker = std::function<std::optional<Input>(std::int64_t size)>;

// Plain recursion finishes enough of these to show how it grows.
constexpr std::array<std::int64_t, 4> kSmallSizes{4, 8, 12, 16};

std::set<std::int64_t> growing_sizes(const Problem& problem) {
  constexpr int kHalvings = 3;
  std::int64_t largest = 0;
  for (const Inputs& tests :
       {problem.small(), problem.edges(), problem.large()}) {
    for (const Input& input : tests) largest = std::max(largest, input.size);
  }
  std::set<std::int64_t> sizes{largest};
  for (const std::int64_t size : kSmallSizes)
    sizes.insert(std::min(size, largest));
  for (int i = 1; i <= kHalvings && largest >> i > kSmallSizes.back(); ++i)
    sizes.insert(largest >> i);
  return sizes;
}

// A random input may leave a recursion so little to do that a memo gains
// nothing. Null if no shape can be counted.
const InputMaker* hardest_shape(const Problem& problem) {
  std::vector<const InputMaker*> shapes;
  Inputs samples;
  for (const InputMaker& shape : problem.inferred->shapes) {
    if (const auto input = shape(kSmallSizes[1]);
        input && is_within_limits(problem, *input)) {
      shapes.push_back(&shape);
      samples.push_back(*input);
    }
  }
  const auto steps = solutions::steps_on(*problem.solutions.front(), samples);
  const auto most = std::max_element(steps.begin(), steps.end());
  return most == steps.end() || *most == 0 ? nullptr
                                           : shapes[most - steps.begin()];
}

}  // namespace

Inputs growing_inputs(const Problem& problem) {
  // Where the limits are not the only rules, a shape may break the others.
  const InputMaker* shape =
      problem.folder->keep_valid ? nullptr : hardest_shape(problem);
  Inputs inputs;
  for (const std::int64_t size : growing_sizes(problem)) {
    try {
      const std::optional<Input> shaped =
          shape != nullptr ? (*shape)(size) : std::nullopt;
      Input input = shaped ? input_from(problem, shaped->arguments)
                           : input_of_size(problem, size);
      if (input.size > (inputs.empty() ? 0 : inputs.back().size))
        inputs.push_back(std::move(input));
    } catch (const BadInput&) {  // The limits allow none of this size.
    }
  }
  return inputs;
}

}  // namespace memolab::bench
