#include "harness/check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/check/plan.hpp"
#include "harness/check/solver_results.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::check {
namespace {

struct Answer {
  std::string said;
  const SolverResults* results;  // Null for a row of the user's table.
  int line = 0;

  std::string who() const {
    return results != nullptr ? results->solution->traits.label()
                              : fmt::format("line {} of the cases", line);
  }
};

using AnswersByInput = std::map<Input, std::vector<Answer>>;

// In full, since answers are told apart by it.
std::string said(const Problem& problem, const Value& answer) {
  return problem.details.outcomes.empty() ? "the answer is " + as_typed(answer)
                                          : answer_text(problem, answer);
}

AnswersByInput answers_in(const std::vector<const SolverResults*>& solvers) {
  AnswersByInput given;
  for (const SolverResults* results : solvers) {
    const Problem& problem = results->solution->problem;
    for (const auto& [input, value] : results->answers) {
      given[input].push_back({said(problem, value), results});
    }
    for (const auto& [input, counted] : results->counted) {
      const auto timed = results->answers.find(input);
      if (timed == results->answers.end() || timed->second != counted.value) {
        given[input].push_back({said(problem, counted.value), results});
      }
    }
  }
  return given;
}

// Solutions of one call pattern must count alike, and so must one variant on
// each map.
std::map<std::string, AnswersByInput> counts_by_pattern(
    const std::vector<const SolverResults*>& solvers) {
  std::map<std::string, AnswersByInput> patterns;
  for (const SolverResults* results : solvers) {
    for (const auto& [input, counted] : results->counted) {
      const measure::Counts& counts = counted.counts;
      patterns[results->solution->traits.call_pattern][input].push_back(
          {fmt::format("{}, {}, {}", count_of(counts.calls, "call"),
                       count_of(counts.memo_hits, "memo hit"),
                       count_of(counts.states, "state")),
           results});
    }
  }
  return patterns;
}

std::vector<AnswerGroup> groups_in(const std::vector<Answer>& given) {
  std::map<std::string, std::vector<std::string>> by_answer;
  for (const Answer& answer : given)
    by_answer[answer.said].push_back(answer.who());
  std::vector<AnswerGroup> groups;
  groups.reserve(by_answer.size());
  for (auto& [said, who] : by_answer) groups.push_back({said, std::move(who)});
  std::stable_sort(groups.begin(), groups.end(), [](auto& one, auto& other) {
    return one.who.size() > other.who.size();
  });
  return groups;
}

void note_conflicts(const AnswersByInput& all,
                    std::map<Input, std::vector<AnswerGroup>>& conflicts) {
  for (const auto& [input, given] : all) {
    const std::string& first = given.front().said;
    if (std::any_of(given.begin(), given.end(),
                    [&](auto& answer) { return answer.said != first; })) {
      conflicts.emplace(input, groups_in(given));
    }
  }
}

Coverage coverage_of(const SolverResults& results,
                     const AnswersByInput& answers, const Plan& plan) {
  const Domain& domain = plan.domain;
  const auto is_own = [&](const Answer& answer) {
    return answer.results == &results;
  };
  const auto is_independent = [&](const Answer& answer) {
    return answer.results == nullptr || answer.results->solution->traits.name !=
                                            results.solution->traits.name;
  };
  Coverage coverage{&results.solution->problem, results.solution->traits,
                    results.proven_up_to};
  coverage.skipped = results.skipped;
  std::set<Input> checked;
  for (const auto& [input, given] : answers) {
    if (results.faults.contains(input) ||
        std::none_of(given.begin(), given.end(), is_own) ||
        std::none_of(given.begin(), given.end(), is_independent)) {
      continue;
    }
    checked.insert(input);
    coverage.inputs_checked +=
        input.size == 0 || input.size > results.proven_up_to;
    coverage.cases_checked +=
        std::count_if(given.begin(), given.end(),
                      [](auto& answer) { return answer.line > 0; });
  }
  const auto gap = std::find_if(
      domain.listed.begin(), domain.listed.end(),
      [&](const Input& input) { return !checked.contains(input); });
  if (!domain.listed.empty()) {
    coverage.complete_up_to = std::max(
        results.proven_up_to,
        gap == domain.listed.end() ? domain.listed.back().size : gap->size - 1);
    return coverage;
  }
  const auto count_in = [&](const Inputs& inputs) {
    return std::count_if(inputs.begin(), inputs.end(),
                         [&](auto& input) { return checked.contains(input); });
  };
  coverage.small = count_in(plan.small);
  coverage.edges = count_in(plan.edges);
  coverage.seeded = count_in(plan.further);
  return coverage;
}

void compare(const Problem& problem,
             const std::vector<const SolverResults*>& solvers,
             const Options& options, Result& result) {
  AnswersByInput answers = answers_in(solvers);
  if (options.cases && options.cases->problem == &problem) {
    result.cases = options.cases->rows.size();
    for (const Case& row : options.cases->rows) {
      auto& given = answers[row.input];
      if (given.empty() || given.front().results == nullptr) {
        result.unanswered_lines.push_back(row.line);
      }
      given.push_back({said(problem, row.answer), nullptr, row.line});
    }
  }
  std::map<Input, std::vector<AnswerGroup>> conflicts;
  note_conflicts(answers, conflicts);
  for (const SolverResults* results : solvers) {
    for (const auto& [input, fault] : results->faults) {
      answers[input].push_back({fault, results});
      conflicts[input] = groups_in(answers[input]);
    }
  }
  std::map<const SolverResults*, std::int64_t> counts_compared;
  for (const auto& [pattern, counts] : counts_by_pattern(solvers)) {
    note_conflicts(counts, conflicts);
    for (const auto& [input, given] : counts) {
      for (const Answer& answer : given) {
        counts_compared[answer.results] += given.size() > 1;
      }
    }
  }
  const Plan plan(problem);
  for (const SolverResults* results : solvers) {
    result.coverage.push_back(coverage_of(*results, answers, plan));
    result.coverage.back().is_alone =
        result.cases == 0 &&
        std::all_of(solvers.begin(), solvers.end(), [&](auto* other) {
          return other->solution->traits.name == results->solution->traits.name;
        });
    result.coverage.back().counts_compared = counts_compared[results];
  }
  for (auto& [input, groups] : conflicts) {
    result.disagreements.push_back({&problem, input, std::move(groups)});
  }
}

}  // namespace

bool Result::agree() const {
  return disagreements.empty() && unanswered_lines.empty() &&
         std::all_of(coverage.begin(), coverage.end(),
                     [](const Coverage& covered) {
                       return covered.inputs_checked > 0 || covered.is_alone;
                     });
}

Solutions variants_to_check(const Problem& problem,
                            const catalog::Variant* only) {
  // One variant is checked against the fastest, and that one against a memo.
  auto judge = solutions::reference_of(problem);
  if (only != nullptr && judge->traits.name == only->name)
    judge = solutions::in_role(problem, "memo");
  const std::string beside = judge != nullptr
                                 ? judge->traits.name
                                 : catalog::variants_of(problem).front()->name;
  Solutions all;
  for (const catalog::Solver& solver : catalog::solvers_of(problem)) {
    if (only == nullptr || solver.variant == only ||
        (solver.variant->name == beside && solver.on_default_map()))
      all.push_back(solutions::solution_of(solver.id(), {.one_thread = true}));
  }
  return all;
}

Result check(const Solutions& solutions, const Options& options,
             const Progress& progress) {
  const Gathered gathered = gather(solutions, options, progress);
  Result result;
  result.share_resumed = gathered.share_resumed;
  for (const auto& solution : solutions) {
    if (std::count(result.problems.begin(), result.problems.end(),
                   &solution->problem) == 0)
      result.problems.push_back(&solution->problem);
  }
  for (const Problem* problem : result.problems) {
    std::vector<const SolverResults*> solvers;
    for (const SolverResults& results : gathered.solvers) {
      if (&results.solution->problem == problem) solvers.push_back(&results);
    }
    compare(*problem, solvers, options, result);
  }
  return result;
}

}  // namespace memolab::check
