#include "harness/check/plan.hpp"

#include <set>

namespace memolab::check {

Plan::Plan(const Problem& problem) : domain(domain_of(problem)) {
  const Inputs declared = problem.small();
  std::set<Input> all(declared.begin(), declared.end());
  const std::int64_t largest = all.rbegin()->size;
  for (const Input& input : domain.listed) {
    if (input.size <= largest) {
      all.insert(input);
    } else {
      further.push_back(input);
    }
  }
  small.assign(all.begin(), all.end());
  for (const std::string& typed : problem.details.counted)
    large.push_back(declared_input(problem, typed));
  standard = input_of_size(problem, sizes_of(problem).standard);
  if (!domain.listed.empty()) return;
  edges = problem.edges();
  for (const Input& input : problem.hard()) edges.push_back(input);
  further = seeded_inputs(problem);
}

}  // namespace memolab::check
