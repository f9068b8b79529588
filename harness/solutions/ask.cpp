#include "harness/solutions/ask.hpp"

namespace memolab::solutions {

Answers ask(const Solution& solution, const measure::Questions& questions,
            const Manner& manner) {
  using measure::TimedAnswer;
  Answers answers{measure::exchange<TimedAnswer>(
      questions,
      [&](process::Command command) {
        command.words = manner.request;
        return solution.run(std::move(command), manner.build);
      },
      [&](std::string_view line) -> std::optional<TimedAnswer> {
        wire::Reader reader(line);
        TimedAnswer answer{
            .value = take(reader, solution.problem.answer_type.scalar),
            .time = Seconds(reader.real()),
            .peak = static_cast<Bytes>(reader.number()),
            .witness = take_rest(reader)};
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

}  // namespace memolab::solutions
