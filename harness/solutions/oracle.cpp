#include "harness/solutions/oracle.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "harness/base/error.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/process/machine.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/per_problem.hpp"

namespace memolab::solutions {
namespace {

using KnownAnswers = std::map<Input, Value>;

Values answers_of(const Solution& solution, const Inputs& inputs,
                  KnownAnswers& known, const Progress& progress = no_progress) {
  measure::Questions questions{
      inputs, process::judge_limits(Seconds(600), process::spare_memory())};
  Inputs& unknown = questions.inputs;
  std::erase_if(unknown,
                [&](const Input& input) { return known.contains(input); });
  std::size_t done = 0;
  const auto note = [&](const measure::TimedAnswer& answer) {
    const Input& input = unknown[done++];
    known[input] = answer.value;
    progress(static_cast<double>(done) / static_cast<double>(unknown.size()),
             abridged(input));
    return true;
  };
  if (const auto failure =
          ask(solution, questions, {.accepts = note}).failure) {
    throw CannotWork(fmt::format("{}, the reference of {}, failed on {}: {}",
                                 solution.traits.label(), solution.problem.name,
                                 abridged(unknown[done]), failure->cause));
  }
  Values answers;
  for (const Input& input : inputs) answers.push_back(known.at(input));
  return answers;
}

// On its largest inputs the fastest variant is alone, so a theorem comes first.
std::optional<Value> by_theorem(const Problem& problem, const Input& input) {
  return problem.known != nullptr ? problem.known(input) : std::nullopt;
}

// Nearest first: with a smaller last number, or else of a smaller size.
Inputs neighbours_of(const Problem& problem, const Input& input) {
  constexpr std::size_t kMost = 500, kMostGenerated = 3;
  Inputs nearby;
  if (problem.types.back().is(Value::kNumber)) {
    for (Values arguments = input.arguments;
         nearby.size() < kMost &&
         --arguments.back().number >= problem.parameters.back().values.least &&
         is_valid(problem, arguments);)
      nearby.push_back(input_from(problem, arguments));
    return nearby;
  }
  for (std::int64_t size = input.size - 1;
       size > 1 && nearby.size() < kMostGenerated; --size)
    nearby.push_back(input_of_size(problem, size));
  return nearby;
}

std::optional<std::pair<Input, Value>> nearest_other(const Problem& problem,
                                                     const Input& input) {
  const Inputs nearby = neighbours_of(problem, input);
  if (const std::optional<Value> own = by_theorem(problem, input)) {
    for (const Input& other : nearby) {
      if (const auto answer = by_theorem(problem, other);
          answer && answer != own)
        return {{other, *answer}};
    }
  }
  const Value own = expected_answers(problem, {input}).front();
  for (const Input& other : nearby) {
    if (Value answer = expected_answers(problem, {other}).front();
        answer != own)
      return {{other, answer}};
  }
  return std::nullopt;
}

}  // namespace

Values expected_answers(const Problem& problem, const Inputs& inputs,
                        const Progress& progress) {
  static PerProblem<KnownAnswers> kept;
  return kept.with(problem, [&](KnownAnswers& known) {
    for (const Input& input : inputs) {
      // A folder has the answers to its tests.
      if (const auto answer =
              problem.folder ? problem.known(input) : std::nullopt)
        known.try_emplace(input, *answer);
    }
    return answers_of(*reference_of(problem), inputs, known, progress);
  });
}

std::uint32_t expected_checksum(const Problem& problem, const Inputs& inputs) {
  const std::optional<Value> proven = by_theorem(problem, inputs.front());
  const Values answers = proven && inputs.size() == 1
                             ? Values{*proven}
                             : expected_answers(problem, inputs);
  return std::accumulate(answers.begin(), answers.end(), std::uint32_t{0},
                         with_value);
}

std::string conclusion_of(const Problem& problem, const Input& input,
                          const measure::TimedAnswer& answer) {
  return problem.conclusion != nullptr
             ? problem.conclusion(input, answer.value, answer.witness)
             : answer_text(problem, answer.value);
}

std::string expected_conclusion(const Problem& problem, const Input& input) {
  const Answers answers = ask_with_witness(
      *reference_of(problem), {{input}, process::judge_limits(Seconds(30))});
  if (answers.failure)
    throw CannotWork("the reference gave no answer: " + answers.failure->cause);
  return conclusion_of(problem, input, answers.values.front());
}

std::optional<process::Failure> verify(const Solution& solution,
                                       const Input& timed,
                                       const process::Limits& limits,
                                       bool with_small) {
  constexpr std::size_t kMostSmall = 200;
  const Problem& problem = solution.problem;
  Inputs inputs =
      with_small ? sample_of(problem.small(), kMostSmall) : Inputs{};
  // No variant may vouch for itself, unless it is the only one.
  KnownAnswers of_the_first;
  Values expected =
      solution.traits.name == reference_of(problem)->traits.name
          ? answers_of(*steps_of(problem, Rivals::kLeftOut).front(), inputs,
                       of_the_first)
          : expected_answers(problem, inputs);
  if (const auto other = nearest_other(problem, timed)) {
    inputs.push_back(other->first);
    expected.push_back(other->second);
  }
  const Answers answers = ask(solution, {inputs, limits});
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const auto where = [&] { return " on " + abridged(inputs[i]); };
    if (i == answers.values.size()) {
      const process::Failure& failure = answers.failure.value();
      return {{failure.verdict, failure.cause + where()}};
    }
    if (answers.values[i].value != expected[i])
      return {{process::Verdict::kWA, "wrong answer" + where()}};
  }
  return std::nullopt;
}

void require_room(const Solution& solution, const Input& input) {
  const Problem& problem = solution.problem;
  require_size(problem, input.size, solution.traits.largest,
               solution.traits.name);
  if (!solution.traits.has_benchmark) return;  // Only those workers can tell.
  const process::Outcome outcome =
      solution.run({{"memory"}, request_line(input)}, BuildKind::kOptimised);
  process::require_memory(wire::Reader(outcome.out).number(),
                          describe(problem, input),
                          "a smaller input, or another --variant");
}

}  // namespace memolab::solutions
