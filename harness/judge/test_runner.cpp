#include "harness/judge/test_runner.hpp"

#include "harness/judge/test_plan.hpp"
#include "harness/measure/oracle.hpp"

namespace memolab::judge {

using process::Ending;

process::Limits with_allowance(process::Limits limits) {
  limits.idle += Seconds(10);
  limits.memory = 4 * limits.memory + 256 * kMiB;
  limits.stack *= 32;
  return limits;
}

bool FailedCase::never_ends(const Problem& problem) const {
  return outcome.ending == Ending::kStackOverflow &&
         input.size <= test_plan_of(problem).small.front().back().size;
}

TestRunner::TestRunner(const Program& program, const process::Limits& limits,
                       Progress progress)
    : program_(program), limits_(limits), progress_(std::move(progress)) {}

PassResult TestRunner::run(const Pass& pass) {
  PassResult result;
  if (pass.inputs.empty()) return result;
  const Values expected = measure::expected_answers(problem(), pass.inputs);
  const bool sanitized = pass.build == Build::kSanitized;
  process::Command command{
      .words = {}, .limits = sanitized ? with_allowance(limits_) : limits_};
  for (const Input& input : pass.inputs) command.input += request_line(input);

  std::vector<measure::TimedAnswer>& answers = result.answers;
  std::optional<process::Failure> failure;
  std::string returned;
  Seconds start_up{};
  command.on_tick = [&](const process::Outcome& so_far) {
    result.spent = time_taken(so_far);
    return pass.cancelled == nullptr || !*pass.cancelled;
  };
  command.on_line = [&](std::string_view line) {
    const Input& input = pass.inputs[answers.size()];
    const measure::TimedAnswer answer = measure::parse_answer(line, problem());
    const bool is_right = answer.value == expected[answers.size()];
    if (!is_right && pass.forgives) {
      result.forgiven.push_back({.failure = {process::Verdict::kWA, ""},
                                 .outcome = {},
                                 .input = input,
                                 .before = {pass.inputs.data(), &input},
                                 .build = pass.build,
                                 .returned = abridged(answer.value)});
    } else if (!is_right) {
      returned = abridged(answer.value);
      failure = {process::Verdict::kWA, ""};
    } else if (answer.time > limits_.cpu) {
      failure = process::failure_of({.ending = Ending::kTimeLimit}, limits_);
    } else if (answer.peak > command.limits.memory) {
      failure = process::failure_of({.ending = Ending::kMemoryLimit}, limits_);
    }
    if (failure) return false;
    // A table that is filled before the first call must not use up the budget.
    if (answers.empty())
      start_up = std::clamp(result.spent - answer.time, {}, pass.budget);
    answers.push_back(answer);
    if (pass.shows_progress) {
      progress_(static_cast<double>(answers.size()) /
                    static_cast<double>(pass.inputs.size()),
                (sanitized ? "with sanitizers: " : "") + abridged(input));
    }
    return answers.size() < pass.inputs.size() &&
           (answers.size() < pass.at_least ||
            result.spent - start_up < pass.budget);
  };
  const process::Outcome outcome = program_.run(command, pass.build);
  std::optional<Finding> finding;
  if (!failure && outcome.ending != Ending::kStopped) {
    finding = program_.finding_in(outcome, pass.build);
    failure =
        finding ? finding->failure : process::failure_of(outcome, limits_);
    if (finding) returned = finding->returned;
  }

  const auto end = pass.inputs.begin() + std::ssize(answers);
  if (!sanitized) {
    const std::lock_guard lock(mutex_);
    tried_.insert(pass.inputs.begin(), failure ? end + 1 : end);
  }
  if (failure) {
    result.failed = {.failure = *failure,
                     .outcome = outcome,
                     .input = *end,
                     .before = {pass.inputs.begin(), end},
                     .build = pass.build,
                     .returned = returned,
                     .finding = finding};
  }
  return result;
}

}  // namespace memolab::judge
