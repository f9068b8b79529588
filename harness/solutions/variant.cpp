#include "harness/solutions/variant.hpp"

#include <map>
#include <mutex>

#include "harness/base/error.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::solutions {
namespace {

class VariantSolution : public Solution {
 public:
  VariantSolution(const catalog::Solver& solver, Threads threads)
      : Solution(solver.problem(),
                 {solver.variant->source, {solver.variant->path()}}),
        task_{.solver = solver.id(),
              .inputs = {},
              .one_thread = threads == Threads::kOne} {
    const catalog::Variant& variant = *solver.variant;
    traits = {.name = variant.name,
              .map = solver.map,
              .largest = variant.largest,
              .explodes = variant.explodes,
              .call_pattern = variant.call_pattern.empty()
                                  ? variant.name
                                  : variant.call_pattern};
    lasting_state = "a static or global variable";
  }

  process::Outcome run(process::Command command,
                       BuildKind /*kind*/) const override {
    if (command.words.empty()) command.words = {"answer"};
    Words words = measure::worker_command(command.words[0], task_).words;
    words.insert(words.end(), command.words.begin() + 1, command.words.end());
    command.words = words;
    command.ignores_settings = true;
    return process::run(command);
  }

  std::optional<Finding> finding_in(const process::Outcome& outcome,
                                    BuildKind /*kind*/) const override {
    const std::optional<process::Failure> failure =
        measure::worker_error(outcome);
    return failure ? std::optional(Finding{*failure}) : std::nullopt;
  }

  void add_probes() override {}  // Its counter was built with it.

 private:
  measure::Task task_;
};

}  // namespace

std::shared_ptr<Solution> solution_of(const catalog::Solver& solver,
                                      Threads threads) {
  return std::make_shared<VariantSolution>(solver, threads);
}

Solutions steps_of(const Problem& problem, Rivals rivals,
                   const std::string& map) {
  Solutions steps = problem.solutions;
  for (const catalog::Solver& solver : catalog::steps_of(problem, map)) {
    if (rivals == Rivals::kIncluded || !solver.variant->rival)
      steps.push_back(solution_of(solver));
  }
  return steps;
}

std::shared_ptr<const Solution> reference_of(const Problem& problem) {
  if (problem.reference != nullptr) return problem.reference;
  if (catalog::variants_of(problem).empty()) {
    throw CannotWork("this build of memolab has no solution of " +
                         problem.name + ", so it can't check the answers",
                     "build it again, or leave the problem out with --filter");
  }
  static std::mutex mutex;
  static std::map<const Problem*, std::shared_ptr<const Solution>> fastest;
  const std::lock_guard lock(mutex);
  if (!fastest.contains(&problem))
    fastest[&problem] = solution_of(catalog::fastest(problem));
  return fastest[&problem];
}

}  // namespace memolab::solutions
