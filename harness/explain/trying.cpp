#include "harness/explain/trying.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/catalog/inputs.hpp"
#include "harness/cause/reason.hpp"
#include "harness/judge/run_tests.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::explain {
namespace {

using process::Verdict;

process::Limits stopping_early(const process::Limits& limits,
                               bool is_hopeless) {
  constexpr Seconds kShortWait{2};
  const Seconds half =
      std::max(limits.cpu / 2, std::min(limits.cpu, kShortWait));
  return process::judge_limits(is_hopeless ? std::min(half, kShortWait) : half,
                               limits.memory);
}

std::string failure_text(const process::Failure& failure,
                         const process::Limits& used,
                         const process::Limits& limits) {
  if (failure.verdict != Verdict::kTLE) return failure.cause;
  return fmt::format(
      "it was stopped after {}{}", format_time(used.cpu),
      used.cpu < limits.cpu
          ? fmt::format(" (the limit is {})", format_time(limits.cpu))
          : ", the time limit");
}

// A crash may be the symptom of a stray read, which the sanitized build can
// place.
judge::Diagnosis crash_on(const Solution& solution,
                          const process::Limits& limits, const Input& input,
                          solutions::Answers answers) {
  if (!answers.finding && solution.has_sanitized_build) {
    const auto checked = solutions::ask(
        solution, {{input}, with_allowance(limits)}, {BuildKind::kSanitized});
    if (checked.finding) answers = checked;
  }
  const int line = answers.finding ? answers.finding->line : 0;
  return {answers.failure->verdict,
          answers.failure->cause +
              (line > 0 ? ", at " + solution.source.place(line, line) : ""),
          solution.source.own_line(line)};
}

}  // namespace

Trial try_input(const Solution& solution, const process::Limits& limits,
                const Example& example, bool is_hopeless) {
  constexpr std::size_t kMostPrinted = 4000;
  const Problem& problem = solution.problem;
  const process::Limits used = stopping_early(limits, is_hopeless);
  const solutions::Answers answers = solutions::ask(
      solution,
      {.inputs = {example.input}, .limits = used, .waits_for_the_end = true});
  const std::string& printed = answers.outcome.err;
  Trial trial{.input = example.input,
              .expected = example.answer,
              .printed = printed.substr(0, kMostPrinted) +
                         (printed.size() > kMostPrinted ? "…" : "")};
  const std::string with = "With " + with_names(problem, trial.input);
  if (answers.ran_out()) {
    trial.failure = failure_text(*answers.failure, used, limits);
    trial.trouble = cause::trouble_in(solution, used, trial.input,
                                      *answers.failure, answers.outcome);
  } else if (answers.failure) {
    trial.fault = crash_on(solution, used, trial.input, answers);
    trial.failure = std::exchange(
        trial.fault->detail, fmt::format("{}: {}.", with, trial.fault->detail));
  } else {
    const measure::TimedAnswer& reply = answers.values.front();
    trial.answer = reply.value;
    trial.time = reply.time;
    trial.peak = reply.peak;
    if (2 * reply.time > limits.cpu)
      trial.trouble = {cause::Trouble::kTime, trial.input};
    // Statements often leave unsaid that a list of lists or of texts may be in
    // any order.
    const bool may_be_a_set =
        problem.is_guessed() && !reply.value.items.empty() &&
        (reply.value.items[0].kind == Value::kList ||
         reply.value.items[0].kind == Value::kText) &&
        trial.expected &&
        std::is_permutation(reply.value.items.begin(), reply.value.items.end(),
                            trial.expected->items.begin(),
                            trial.expected->items.end());
    if (trial.expected && !may_be_a_set &&
        !(problem.is_guessed() && problem.inferred->has_several_answers) &&
        !problem.is_right({trial.input, *trial.expected, reply.value}))
      trial.fault = {Verdict::kWA,
                     fmt::format("{} it returns {}, but the answer is {}.",
                                 with, shown_answer(problem, reply.value),
                                 shown_answer(problem, *trial.expected))};
  }
  return trial;
}

std::optional<Trial> spoilt_by_earlier_calls(const Solution& solution,
                                             const process::Limits& limits,
                                             const cause::Evidence& evidence) {
  const Problem& problem = solution.problem;
  Inputs inputs;
  for (const cause::Sample& fresh : evidence.series)
    inputs.push_back(fresh.input);
  // The first are tiny, and are asked however busy the machine is.
  constexpr std::size_t kAlwaysAsked = 6;
  const auto in_turn =
      solutions::ask(solution, {inputs, limits, Seconds(0.2), kAlwaysAsked})
          .values;
  for (std::ptrdiff_t at = 0; at < std::ssize(in_turn); ++at) {
    const cause::Sample& fresh = evidence.series[at];
    if (problem.agree(in_turn[at].value, fresh.profile.value)) continue;
    // Chance, or a stray read, would not repeat in both ways.
    Trial alone = try_input(solution, limits, {fresh.input}, true);
    const auto again =
        solutions::ask(solution,
                       {{inputs.begin(), inputs.begin() + at + 1}, limits})
            .values;
    if (alone.answer != fresh.profile.value || std::ssize(again) <= at ||
        again[at].value != in_turn[at].value)
      break;
    alone.fault = {
        Verdict::kWA,
        fmt::format(
            "With {} it returns {} in a fresh process, but {} after other "
            "inputs. Something is left over between calls: look at {}.",
            with_names(problem, fresh.input),
            shown_answer(problem, *alone.answer),
            shown_answer(problem, again[at].value), solution.lasting_state)};
    return alone;
  }
  return std::nullopt;
}

Tested test_quickly(const Solution& solution, const process::Limits& limits) {
  const Problem& problem = solution.problem;
  const process::Limits used = stopping_early(limits, false);
  judge::TestRunner runner(solution, used, no_progress);
  const judge::TestResult result = run_tests(runner, judge::Effort::kQuick);
  Tested tested{{cause::Trouble::kNone, race_input(problem)}};
  std::optional<judge::FailedCase> failed = result.failed;
  if (!failed) {
    const measure::TimedAnswer& answer = result.race_answer.value();
    if (2 * answer.time > limits.cpu)
      tested.trouble.kind = cause::Trouble::kTime;
    tested.text = fmt::format(
        "It passes the judge's quick tests{}. With {} it takes {} of {}, and "
        "{} of {}.",
        tested.trouble.kind == cause::Trouble::kNone
            ? ""
            : ", but is near the limit",
        with_names(problem, tested.trouble.input), format_time(answer.time),
        format_time(limits.cpu), format_bytes(answer.peak),
        format_bytes(limits.memory));
    return tested;
  }
  if (!failed->ran_out() || failed->never_ends(problem)) {
    tested.fault = diagnose(runner, *failed, result.is_smallest, Seconds(1));
    tested.faulty_input = failed->input;
    if (!problem.is_number_to_number() || failed->is_wrong_answer())
      return tested;
    // A table of n + 1 cells crashes at the largest int before it can be too
    // large.
    failed = runner
                 .run({{input_of_size(
                     problem, failed->input.size - failed->input.size / 4)}})
                 .failed;
    if (!failed || !failed->ran_out() || failed->never_ends(problem))
      return tested;
  }
  tested.trouble = cause::trouble_in(solution, used, failed->input,
                                     failed->failure, failed->outcome);
  tested.text = fmt::format("With {}: {}.", with_names(problem, failed->input),
                            failure_text(failed->failure, used, limits));
  return tested;
}

}  // namespace memolab::explain
