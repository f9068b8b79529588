#include "harness/judge/test_plan.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "harness/input/standard_inputs.hpp"
#include "variants/can_i_win/rules.hpp"

namespace memolab::judge {
namespace {

constexpr unsigned kSeed = 464292;

// State left between calls may show only when a small input follows a large,
// when two neighbours have one total, or when an input is asked again.
std::vector<std::vector<Input>> in_several_orders(std::vector<Input> inputs) {
  std::vector<std::vector<Input>> orders{inputs};
  std::erase_if(inputs, [](Input input) { return input.total > 40; });
  std::stable_sort(inputs.begin(), inputs.end(), [](Input one, Input other) {
    return one.total < other.total;
  });
  orders.push_back(inputs);
  inputs.insert(inputs.end(), orders.back().begin(), orders.back().end());
  std::shuffle(inputs.begin(), inputs.end(), std::mt19937(kSeed));
  orders.push_back(inputs);
  return orders;
}

// A game that ends at once or can't end needs no search. The totals at the
// edges of those ranges come first.
std::vector<Input> cheap_totals() {
  std::vector<Input> inputs = every_total(1, kLeetCodeN);
  const auto distance_to_an_edge = [](Input input) {
    const auto [n, total] = input;
    const std::int64_t unreachable = can_i_win::sum_up_to(n) + 1;
    return total < unreachable
               ? std::min(total, n + 1 - total)
               : std::min(total - unreachable, kLeetCodeTotal - total);
  };
  std::erase_if(inputs,
                [&](Input input) { return distance_to_an_edge(input) < 0; });
  std::stable_sort(inputs.begin(), inputs.end(), [&](Input one, Input other) {
    return distance_to_an_edge(one) < distance_to_an_edge(other);
  });
  return inputs;
}

TestPlan can_i_win_plan() {
  TestPlan plan{.small = in_several_orders(every_total(1, 8)),
                .hard = {hard_input(20), {20, 158}, {20, 210}, {20, 300}},
                .cheap = cheap_totals(),
                .sanitized = {},
                .wide = every_total(1, kLeetCodeN)};
  for (const Input input : every_total(1, 6)) {
    if (input.total < 24 || input.total == kLeetCodeTotal)
      plan.sanitized.push_back(input);
  }
  for (std::int64_t n = 7; n <= kLeetCodeN; ++n) {
    for (const std::int64_t total : {std::int64_t{0}, n + 1, 2 * n + 2})
      plan.sanitized.push_back({n, total});
  }
  plan.sanitized.insert(plan.sanitized.end(),
                        {{20, 79}, {20, 210}, {20, 300}, hard_input(20)});
  return plan;
}

TestPlan nim_plan() {
  // 100 comes before the large heaps so that exponential time is seen as TLE,
  // not hidden by the stack overflow that it would also meet.
  TestPlan plan{.small = in_several_orders(every_heap(1, 32)),
                .hard = {{100}, {1'000'000}, {kLeetCodeHeap}},
                .cheap = {},
                .sanitized = every_heap(1, 64),
                .wide = {}};
  plan.sanitized.insert(
      plan.sanitized.end(),
      {{1000}, {65536}, {kLeetCodeHeap}, {kLeetCodeHeap - 3}});
  std::set<Input> wide;
  for (const Input input : every_heap(1, 2048)) wide.insert(input);
  std::mt19937 random(kSeed);
  for (std::int64_t power = 2048; power <= kLeetCodeHeap + 1; power *= 2) {
    for (const Input input :
         every_heap(power - 2, std::min(power + 2, kLeetCodeHeap)))
      wide.insert(input);
    for (int i = 0; i < 50; ++i)
      wide.insert(
          {power / 2 + static_cast<std::int64_t>(random()) % (power / 2)});
  }
  plan.wide.assign(wide.begin(), wide.end());
  return plan;
}

}  // namespace

TestPlan test_plan_of(Game game) {
  return game == Game::kNim ? nim_plan() : can_i_win_plan();
}

}  // namespace memolab::judge
