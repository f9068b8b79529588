#include "harness/authoring/review.hpp"

#include <fmt/format.h>

#include "harness/process/parallel.hpp"

namespace memolab::authoring {

bool Review::passes() const {
  return std::all_of(solutions.begin(), solutions.end(),
                     [](auto& one) { return one.is_as_listed(); });
}

Review review(const std::shared_ptr<const folder::Contents>& contents,
              const judge::Options& options, const Progress& progress) {
  Review result{contents};
  for (const folder::Listed& listed : contents->manifest.solutions)
    result.solutions.push_back({listed});
  std::atomic<int> done = 0;
  parallel_for(result.solutions.size(), [&](std::size_t i) {
    const folder::Member& member = *contents->members[i];
    progress(done / static_cast<double>(result.solutions.size()),
             "judging " + member.traits.name);
    test(member.built(), options, no_progress, result.solutions[i].judgement);
    ++done;
  });
  const Inference& inference = *contents->problem.inferred;
  if (!contents->why_not_from_limits.empty()) {
    result.notes.push_back(
        fmt::format("No tests are made from the limits, since {}.",
                    contents->why_not_from_limits));
    return result;
  }
  if (inference.is_program) result.notes = inference.readings;
  if (!contents->left_to_validator.empty())
    result.notes.push_back(
        fmt::format("Only the validator can test: {}.",
                    fmt::join(contents->left_to_validator, "; ")));
  if (!inference.assumed.empty())
    result.notes.push_back(fmt::format(
        "Assumed from the examples: {}. To change that, add to the limits.",
        fmt::join(inference.assumed, "; ")));
  return result;
}

}  // namespace memolab::authoring
