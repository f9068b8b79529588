#include "harness/solutions/ask.hpp"

namespace memolab::solutions {
namespace {

auto runner_of(const Solution& solution, const Words& request,
               BuildKind build) {
  return [&solution, request, build](process::Command command) {
    command.words = request;
    return solution.run(std::move(command), build);
  };
}

}  // namespace

Answers ask(const Solution& solution, const measure::Questions& questions,
            const Manner& manner) {
  using measure::TimedAnswer;
  Answers answers{measure::exchange<TimedAnswer>(
      questions, runner_of(solution, manner.request, manner.build),
      [&](std::string_view line) -> std::optional<TimedAnswer> {
        TimedAnswer answer = measure::parse_answer(line, solution.problem);
        if (manner.accepts && !manner.accepts(answer)) return std::nullopt;
        return answer;
      })};
  if (answers.failure)
    answers.finding = solution.finding_in(answers.outcome, manner.build);
  if (answers.finding) {
    answers.failure = answers.finding->failure;
    if (!answers.finding->returned.empty())
      answers.failure->cause = "it returns " + answers.finding->returned;
  }
  return answers;
}

measure::Replies<measure::Counted> count(const Solution& solution,
                                         const measure::Questions& questions,
                                         const Words& options) {
  Words request{"count"};
  request.insert(request.end(), options.begin(), options.end());
  return measure::exchange<measure::Counted>(
      questions, runner_of(solution, request, BuildKind::kProbed),
      [&](std::string_view line) {
        return measure::parse_counted(line, solution.problem);
      });
}

}  // namespace memolab::solutions
