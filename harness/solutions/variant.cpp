#include "harness/solutions/variant.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "harness/base/error.hpp"

namespace memolab::solutions {
namespace {

Traits traits_of(const catalog::Variant& variant, const std::string& map) {
  return {.name = variant.name,
          .map = map,
          .role = variant.explodes ? "naive" : variant.role,
          .largest = variant.largest,
          .call_pattern = variant.call_pattern.empty() ? variant.name
                                                       : variant.call_pattern};
}

class VariantSolution : public Solution {
 public:
  VariantSolution(std::string id, Source source, Traits own, Setup setup)
      : Solution(catalog::problem_of(id), std::move(source)),
        id_(std::move(id)),
        setup_(std::move(setup)) {
    traits = std::move(own);
    traits.has_benchmark = true;
    lasting_state = "a static or global variable";
  }

  process::Outcome run(process::Command command,
                       BuildKind kind) const override {
    Words& words = command.words;
    if (words.empty()) words = {"answer"};
    words.insert(words.begin() + 1,
                 {id_, fmt::format("--threads={:d}", setup_.one_thread),
                  fmt::format("--reserve={}", setup_.reserve)});
    words.insert(words.begin(), kind == BuildKind::kProbed
                                    ? setup_.build.counter(id_)
                                    : setup_.build.timer(id_));
    words.insert(words.begin(), setup_.wrapper.begin(), setup_.wrapper.end());
    command.ignores_settings = true;
    return process::run(command);
  }

  std::optional<Finding> finding_in(const process::Outcome& outcome,
                                    BuildKind /*kind*/) const override {
    constexpr std::string_view kPrefix = "error: ";
    if (outcome.ending != process::Ending::kExited ||
        !outcome.err.starts_with(kPrefix))
      return std::nullopt;
    return Finding{{process::Verdict::kRE,
                    lines_of(outcome.err).front().substr(kPrefix.size())}};
  }

  void add_probes() const override {}  // Its counter was built with it.

 private:
  std::string id_;
  Setup setup_;
};

}  // namespace

std::shared_ptr<const Solution> solution_of(const std::string& solver,
                                            const Setup& setup) {
  Words parts = split(solver, '/');
  parts.resize(3);  // The problem, the variant, and any map.
  const catalog::Variant* known =
      catalog::find_variant(catalog::problem_of(solver), parts[1]);
  return std::make_shared<VariantSolution>(
      solver,
      known != nullptr ? Source{known->source, {known->path()}} : Source{},
      known != nullptr ? traits_of(*known, parts[2])
                       : Traits{parts[1], parts[2]},
      setup);
}

Solutions steps_of(const Problem& problem, Rivals rivals,
                   const std::string& map) {
  Solutions steps = problem.solutions;
  for (const catalog::Solver& solver : catalog::steps_of(problem, map)) {
    if (rivals == Rivals::kIncluded || !solver.variant->rival)
      steps.push_back(solution_of(solver.id()));
  }
  return steps;
}

std::shared_ptr<const Solution> in_role(const Problem& problem,
                                        std::string_view role) {
  for (const auto& step : steps_of(problem, Rivals::kLeftOut)) {
    if (step->traits.role == role) return step;
  }
  return nullptr;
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
    fastest[&problem] = solution_of(catalog::fastest(problem).id());
  return fastest[&problem];
}

}  // namespace memolab::solutions
