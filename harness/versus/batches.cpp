#include "harness/versus/batches.hpp"

#include <array>
#include <set>

#include "harness/catalog/inputs.hpp"
#include "harness/judge/test_plan.hpp"

namespace memolab::versus {
namespace {

std::set<Input> planned(const Problem& problem, int number, int effort) {
  constexpr std::size_t kEach = 100;
  const judge::TestPlan& plan = judge::test_plan_of(problem);
  const std::array<const Inputs*, kBatches> all{
      &plan.small.front(), &plan.wide, &plan.edges, &plan.hard, nullptr};
  if (all.at(number) == nullptr) return {};
  const Inputs sample = sample_of(*all.at(number), kEach * effort);
  return {sample.begin(), sample.end()};
}

std::set<Input> drawn(const Inference& inference, int number, int effort) {
  struct Stage {
    std::vector<std::int64_t> sizes;
    int draws;
  };
  // Most faults show on a handful of items, where inputs are also cheapest.
  static const std::array<Stage, kBatches> kStages{{{{1, 2, 3, 4}, 60},
                                                    {{5, 6, 7, 8}, 60},
                                                    {{10, 12, 16, 20}, 15},
                                                    {{30, 50, 100}, 4},
                                                    {{300, 1000}, 1}}};
  std::set<Input> inputs;
  if (inference.draw == nullptr) return inputs;
  Random random(number);
  for (const std::int64_t size : kStages.at(number).sizes) {
    for (int i = 0; i < kStages.at(number).draws * effort; ++i) {
      if (auto input = inference.draw(size, random))
        inputs.insert(std::move(*input));
    }
  }
  return inputs;
}

}  // namespace

Batch batch_of(const Problem& problem, int number, int effort) {
  Batch batch;
  for (const Input& input : problem.inferred
                                ? drawn(*problem.inferred, number, effort)
                                : planned(problem, number, effort))
    batch.push_back({input});
  return batch;
}

}  // namespace memolab::versus
