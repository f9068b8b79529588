#include "harness/solve/solve.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::solve {

Solved solve(const Solution& solution, const Input& input,
             const process::Limits& limits) {
  solutions::require_room(solution, input);
  const auto replies = solutions::ask_with_witness(solution, {{input}, limits});
  if (!replies.failure)
    return {solution.problem, solution.traits, input, replies.values.front()};
  const std::string fastest =
      solutions::reference_of(solution.problem)->traits.name;
  std::string hint = solution.traits.name == fastest ? "a smaller input"
                                                     : "--variant " + fastest;
  if (replies.failure->verdict == process::Verdict::kTLE)
    hint += ", or a longer --time-limit";
  throw CannotWork(fmt::format("{} gave no answer: {}", solution.traits.label(),
                               replies.failure->cause),
                   hint);
}

std::string as_text(const Solved& solved) {
  const auto& [problem, traits, input, answer] = solved;
  return view::paragraph(
      fmt::format("{}, {}: {}.\nSolved by {} in {} of CPU time.", problem.title,
                  describe(problem, input),
                  solutions::conclusion_of(problem, input, answer),
                  traits.label(), format_time(answer.time)));
}

Json as_json(const Solved& solved) {
  const auto& [problem, traits, input, answer] = solved;
  Json json{{"game", problem.name},
            {"input", as_json(input)},
            {"answer", as_json(answer.value)},
            {"variant", traits.name},
            {"map", or_null(traits.map)},
            {"seconds", answer.time.count()},
            {"peak_bytes", answer.peak}};
  if (problem.conclusion != nullptr)
    json["witness"] = as_json(list_of(answer.witness));
  return json;
}

}  // namespace memolab::solve
