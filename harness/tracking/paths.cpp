#include "harness/tracking/paths.hpp"

#include "harness/catalog/inputs.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::tracking {
namespace {

// A verdict can take a hundred rounds.
constexpr Seconds kMoment{0.02};

// The last of the inputs that it reaches, taking only a moment for each.
std::optional<Input> last_quick(const Solution& solution, Inputs inputs) {
  std::erase_if(inputs,
                [&](auto& input) { return !solution.traits.takes(input); });
  const std::size_t reached =
      solutions::ask(solution, {inputs, process::judge_limits(5 * kMoment)},
                     {.accepts =
                          [](const measure::TimedAnswer& answer) {
                            return answer.time < kMoment;
                          }})
          .values.size();
  return reached == 0 ? std::nullopt : std::optional(inputs[reached - 1]);
}

}  // namespace

Inputs further_inputs(const Task& task) {
  const auto solution = task.solution();
  const Problem& problem = solution->problem;
  if (problem.generate == nullptr) return {};
  Inputs larger;
  for (const std::int64_t size : sizes_of(problem).full) {
    if (size > task.input.size) larger.push_back(input_of_size(problem, size));
  }
  std::vector<Inputs> kinds{{example_input(problem)}, larger};
  for (const std::string& typed : problem.details.paths)
    kinds.push_back({declared_input(problem, typed)});
  if (problem.contrast != nullptr) kinds.push_back({problem.contrast()});
  Inputs found;
  for (const Inputs& inputs : kinds) {
    const std::optional<Input> input = last_quick(*solution, inputs);
    if (input && input != task.input) found.push_back(*input);
  }
  return found;
}

}  // namespace memolab::tracking
