#include "harness/judge/shrink.hpp"

#include <algorithm>
#include <chrono>

#include "harness/catalog/inputs.hpp"
#include "harness/judge/test_plan.hpp"

namespace memolab::judge {
namespace {

constexpr std::int64_t kMostPieces = 32;

Value without(Value value, std::int64_t first, std::int64_t count) {
  first = std::min(first, value.number);
  count = std::min(count, value.number - first);
  value.number -= count;
  if (value.kind == Value::kText) {
    value.text.erase(first, count);
  } else {
    value.items.erase(value.items.begin() + first,
                      value.items.begin() + first + count);
  }
  return value;
}

// The boldest first.
Values simpler_than(const Value& value, Range allowed) {
  Values simpler;
  if (value.kind == Value::kNumber) {
    const std::int64_t plainest =
        std::clamp<std::int64_t>(0, allowed.least, allowed.most);
    for (std::int64_t step = value.number - plainest; step != 0; step /= 2)
      simpler.push_back(to_value(value.number - step));
  }
  if (value.kind != Value::kText && value.kind != Value::kList) return simpler;
  for (std::int64_t count = value.number; count > 0; count /= 2) {
    const std::int64_t step = std::max(count, value.number / kMostPieces);
    for (std::int64_t first = 0; first < value.number; first += step)
      simpler.push_back(without(value, first, count));
  }
  for (std::int64_t i = 0; i < std::min(value.number, kMostPieces); ++i) {
    if (value.kind == Value::kList) {
      for (const Value& item : simpler_than(value.items[i], allowed))
        simpler.emplace_back(value).items[i] = item;
    } else if (value.text[i] != allowed.least) {
      simpler.emplace_back(value).text[i] = static_cast<char>(allowed.least);
    }
  }
  return simpler;
}

Inputs simpler_inputs(const Problem& problem, const Input& input) {
  Inputs inputs;
  const auto add = [&](const Values& arguments) {
    if (arguments != input.arguments &&
        is_within_limits(problem, {0, arguments}))
      inputs.push_back(input_from(problem, arguments));
  };
  // Texts and lists that are alike may have to lose the same part.
  for (std::int64_t count = input.size; count > 0; count /= 2) {
    for (const bool from_end : {false, true}) {
      Values arguments = input.arguments;
      for (Value& value : arguments) {
        if (value.kind == Value::kText || value.kind == Value::kList)
          value = without(
              value,
              from_end ? std::max<std::int64_t>(value.number - count, 0) : 0,
              count);
      }
      add(arguments);
    }
  }
  for (std::size_t i = 0; i < input.arguments.size(); ++i) {
    for (const Value& value :
         simpler_than(input.arguments[i], problem.parameters[i].values)) {
      Values arguments = input.arguments;
      arguments[i] = value;
      add(arguments);
    }
  }
  return inputs;
}

}  // namespace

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
