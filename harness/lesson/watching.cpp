#include "harness/lesson/watching.hpp"

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/catalog/inputs.hpp"

namespace memolab::lesson {

Inputs projector_inputs(const Problem& problem) {
  if (!problem.inferred) return drawn_inputs(problem);
  // The first shapes are like the example, random, and all the same.
  constexpr std::size_t kShapes = 3, kMostTried = 10, kLongestLabel = 100;
  const auto& shapes = problem.inferred->shapes;
  Inputs generated, inputs;
  for (const std::int64_t size : {5, 3, 7}) {
    for (std::size_t i = 0; i < std::min(kShapes, shapes.size()); ++i) {
      if (const auto input = shapes[i](size)) generated.push_back(*input);
    }
  }
  const auto add = [&](const Input& input) {
    if (describe(problem, input).size() <= kLongestLabel &&
        std::count(inputs.begin(), inputs.end(), input) == 0)
      inputs.push_back(input);
  };
  for (const Example& example : problem.inferred->examples) add(example.input);
  for (const Input& input : valid_among(problem, generated)) add(input);
  inputs.resize(std::min(inputs.size(), kMostTried));
  return inputs;
}

std::optional<trace::Trace> trace_in_role(
    const Plan& plan, std::string_view role, const Input& input,
    const std::function<bool(const trace::Trace&)>& suits) {
  const bool is_declared =
      std::any_of(plan.steps.begin(), plan.steps.end(),
                  [&](auto& step) { return step->traits.role == role; });
  for (const auto& step : plan.steps) {
    if (step->traits.role != (is_declared ? role : "")) continue;
    try {
      trace::Trace found = trace::trace(*step, input, trace::kDefaultSteps,
                                        process::judge_limits(Seconds(4)));
      if (found.steps_cut() == 0 && suits(found)) return found;
    } catch (const Error&) {
      // Not all code can be probed, and an example may be too large for it.
      if (trace::has_marks(step->traits)) throw;
    }
  }
  return std::nullopt;
}

}  // namespace memolab::lesson
