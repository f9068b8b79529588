#include "harness/mark/groups.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <random>
#include <set>

#include "harness/judge/test_plan.hpp"

namespace memolab::mark {
namespace {

// A crash costs a new process, which in Java is a tenth of a second.
constexpr std::size_t kSmallCounted = 32, kEdgesCounted = 24;

// With these a memo in Python takes seconds, or about a minute.
constexpr std::size_t kQuickSeeded = 48, kUsualSeeded = 400, kUsualEdges = 2000;

Inputs first_of(Inputs inputs, std::size_t most) {
  inputs.resize(std::min(inputs.size(), most));
  return inputs;
}

// Mixed, so that the inputs which meet one fault don't come in a row.
Inputs drawn_from(Inputs inputs, std::size_t most) {
  constexpr unsigned kSeed = 1;
  std::shuffle(inputs.begin(), inputs.end(), std::mt19937(kSeed));
  return first_of(inputs, most);
}

// After each input of two numbers comes one that a cache with too short a key,
// such as 100 * a + b, would take for it: after 15 117, 16 17.
Inputs with_rival_keys(const Problem& problem, const Inputs& inputs) {
  if (!problem.takes_only_numbers() || problem.types.size() != 2) return {};
  Inputs both;
  for (const Input& input : inputs) {
    both.push_back(input);
    Values rival = input.arguments;
    std::int64_t radix = 1;
    while (radix <= rival[1].number / 10) radix *= 10;
    ++rival[0].number;
    rival[1].number -= radix;
    if (is_valid(problem, rival) &&
        is_within_limits(problem, input_from(problem, rival)))
      both.push_back(input_from(problem, rival));
  }
  return valid_among(problem, both);
}

}  // namespace

Weights parse_weights(const std::string& text) {
  Weights weights{};
  if (!RE2::FullMatch(text, R"( *(\d{1,6}), *(\d{1,6}), *(\d{1,6}) *)",
                      &weights[kSmall], &weights[kEdges], &weights[kLarge]) ||
      weights == Weights{}) {
    throw BadInput("the weights are three whole numbers, not all 0, but got '" +
                       text + "'",
                   "--weights 25,20,55, for small, edges and large");
  }
  return weights;
}

ForEachGroup<Group> groups_of(const Problem& problem, judge::Effort effort) {
  const judge::TestPlan& plan = judge::test_plan_of(problem);
  const bool is_quick = effort == judge::Effort::kQuick;
  Group small{.counted = drawn_from(plan.small.front(), kSmallCounted),
              .further = {},
              .sanitized = kSmallCounted};
  for (const Inputs& order : plan.small)
    small.further.insert(small.further.end(), order.begin(), order.end());

  const Inputs telling = first_of(plan.edges, judge::kEdgesAlwaysTried);
  Group edges{.counted = drawn_from(telling, kEdgesCounted),
              .further = is_quick ? telling : first_of(plan.edges, kUsualEdges),
              .sanitized = kEdgesCounted};
  Group large{
      .counted = problem.large(),
      .further = sample_of(plan.wide, is_quick ? kQuickSeeded : kUsualSeeded),
      .sanitized = 1};
  std::erase_if(large.counted,
                [&](auto& input) { return !is_within_limits(problem, input); });
  large.further.insert(large.further.end(), plan.hard.begin(), plan.hard.end());
  // An input that an earlier list has would cost its points twice.
  std::set<Input> seen(small.further.begin(), small.further.end());
  for (Group* group : {&edges, &large})
    seen.insert(group->counted.begin(), group->counted.end());
  for (Group* group : {&edges, &large}) {
    std::erase_if(group->further, [&](const Input& input) {
      return !seen.insert(input).second;
    });
  }
  // The easier half, since they have to be solved again.
  for (const Input& input : with_rival_keys(
           problem, first_of(large.counted, large.counted.size() / 2)))
    large.further.push_back(input);
  return {small, edges, large};
}

}  // namespace memolab::mark
