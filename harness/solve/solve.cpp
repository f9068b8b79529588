#include "harness/solve/solve.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::solve {

Solved solve(const catalog::Solver& solver, const Input& input,
             const process::Limits& limits) {
  const Problem& problem = solver.problem();
  solutions::require_room(solver, input);
  const auto replies =
      measure::answer_with_witness({solver.id(), {input}, limits});
  if (replies.failure) {
    std::string hint = "a smaller input";
    if (!solver.is_fastest())
      hint = "--variant " + catalog::fastest(problem).variant->name;
    if (replies.failure->verdict == process::Verdict::kTLE)
      hint += ", or a longer --time-limit";
    throw CannotWork(fmt::format("{} gave no answer: {}", solver.label(),
                                 replies.failure->cause),
                     hint);
  }
  return {solver, input, replies.values.front()};
}

std::string conclusion(const Solved& solution) {
  const auto& [solver, input, answer] = solution;
  const Problem& problem = solver.problem();
  return problem.conclusion != nullptr
             ? problem.conclusion(input, answer.value, answer.witness)
             : answer_text(problem, answer.value);
}

std::string as_text(const Solved& solution) {
  const auto& [solver, input, answer] = solution;
  return view::paragraph(fmt::format(
      "{}, {}: {}.\nSolved by {} in {} of CPU time.", solver.problem().title,
      describe(solver.problem(), input), conclusion(solution), solver.label(),
      format_time(answer.time)));
}

Json as_json(const Solved& solution) {
  const auto& [solver, input, answer] = solution;
  Json json{
      {"game", solver.problem().name},   {"input", as_json(input)},
      {"answer", as_json(answer.value)}, {"variant", solver.variant->name},
      {"map", or_null(solver.map)},      {"seconds", answer.time.count()},
      {"peak_bytes", answer.peak}};
  if (solver.problem().conclusion != nullptr)
    json["witness"] = as_json(list_of(answer.witness));
  return json;
}

}  // namespace memolab::solve
