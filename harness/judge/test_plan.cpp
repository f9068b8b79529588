#include "harness/judge/test_plan.hpp"

#include <algorithm>
#include <map>
#include <random>

#include "harness/base/error.hpp"
#include "harness/solutions/per_problem.hpp"

namespace memolab::judge {
namespace {

constexpr unsigned kSeed = 464292;

// State left between calls may show only when a small input follows a large,
// when two neighbours end alike, or when an input is asked again.
std::vector<Inputs> in_several_orders(Inputs inputs) {
  std::sort(inputs.begin(), inputs.end());
  std::vector<Inputs> orders{inputs};
  std::stable_sort(inputs.begin(), inputs.end(), [](auto& one, auto& other) {
    return one.arguments.back() < other.arguments.back();
  });
  orders.push_back(inputs);
  inputs.insert(inputs.end(), orders.back().begin(), orders.back().end());
  std::shuffle(inputs.begin(), inputs.end(), std::mt19937(kSeed));
  orders.push_back(inputs);
  return orders;
}

bool is_digit(const Value& value) {
  return value.kind == Value::kNumber && value.number >= 0 && value.number < 10;
}

// Each input with a list of numbers, and after it one that reads the same
// without the commas, as in a cache's key: [1,2] 3 and [12] 3.
Inputs with_look_alikes(const Problem& problem, const Inputs& inputs) {
  Inputs pairs;
  for (const Input& input : inputs) {
    for (std::size_t i = 0; i < input.arguments.size(); ++i) {
      Values items = input.arguments[i].items;
      if (items.size() < 2 || !is_digit(items[0]) || !is_digit(items[1]))
        continue;
      items[1].number += 10 * items[0].number;
      Values twin = input.arguments;
      twin[i] = list_of({items.begin() + 1, items.end()});
      if (is_valid(problem, twin))
        pairs.insert(pairs.end(), {input, input_from(problem, twin)});
    }
  }
  return pairs;
}

TestPlan make_plan(const Problem& problem) {
  constexpr std::size_t kSanitizedOfEach = 160;
  const auto within_limits = [&](Inputs inputs) {
    std::erase_if(inputs, [&](const Input& input) {
      return !is_within_limits(problem, input);
    });
    return inputs;
  };
  TestPlan plan{.domain = domain_of(problem),
                .small = in_several_orders(within_limits(problem.small())),
                .hard = within_limits(problem.hard()),
                .edges = within_limits(problem.edges())};
  if (plan.hard.empty() || !is_within_limits(problem, race_input(problem))) {
    throw CannotWork(problem.name +
                     "/problem.hpp has a hard input beyond its own limits: " +
                     limits_text(problem));
  }
  plan.small.insert(
      plan.small.end() - 1,
      valid_among(problem, with_look_alikes(problem, plan.small.front())));
  plan.wide =
      plan.domain.is_listed() ? plan.domain.listed : seeded_inputs(problem);
  const auto add = [&](const Inputs& inputs) {
    std::copy_n(inputs.begin(), std::min(inputs.size(), kSanitizedOfEach),
                std::back_inserter(plan.sanitized));
  };
  add(sample_of(plan.small.front(), kSanitizedOfEach));
  add(plan.edges);
  add(plan.hard);
  if (plan.domain.listed.empty() || plan.wide.size() < kSanitizedOfEach)
    add(sample_of(plan.wide, kSanitizedOfEach));
  return plan;
}

}  // namespace

Inputs size_by_size(Inputs inputs, bool first_half) {
  std::shuffle(inputs.begin(), inputs.end(), std::mt19937(kSeed));
  std::map<std::int64_t, std::size_t> seen;
  std::map<std::size_t, Inputs> rounds;
  for (Input& input : inputs)
    rounds[seen[input.size]++].push_back(std::move(input));
  Inputs half;
  for (const auto& [round, members] : rounds) {
    if ((round % 2 == 0) == first_half)
      half.insert(half.end(), members.begin(), members.end());
  }
  return half;
}

const TestPlan& test_plan_of(const Problem& problem) {
  static solutions::PerProblem<std::optional<TestPlan>> plans;
  return plans.with(problem, [&](auto& plan) -> const TestPlan& {
    if (!plan) plan = make_plan(problem);
    return *plan;
  });
}

}  // namespace memolab::judge
