#include "harness/judge/test_runner.hpp"

#include "harness/judge/test_plan.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/oracle.hpp"

namespace memolab::judge {

using process::Ending;

bool FailedCase::never_ends(const Problem& problem) const {
  return outcome.ending == Ending::kStackOverflow &&
         input.size <= test_plan_of(problem).small.front().back().size;
}

TestRunner::TestRunner(const Solution& solution, const process::Limits& limits,
                       Progress progress)
    : solution_(solution), limits_(limits), progress_(std::move(progress)) {}

PassResult TestRunner::run(const Pass& pass) {
  const Values expected = solutions::expected_answers(problem(), pass.inputs);
  const bool sanitized = pass.build == BuildKind::kSanitized;
  const measure::Questions questions{
      .inputs = pass.inputs,
      .limits = sanitized ? with_allowance(limits_) : limits_,
      .budget = pass.budget,
      .at_least = pass.at_least,
      .on_tick = [&](const process::Outcome& /*so_far*/) {
        return pass.cancelled == nullptr || !*pass.cancelled;
      }};
  PassResult result;
  std::size_t at = 0;
  const auto failed_here = [&](const process::Failure& failure,
                               const std::string& returned) {
    return FailedCase{.failure = failure,
                      .outcome = {},
                      .input = pass.inputs[at],
                      .before = {pass.inputs.data(), &pass.inputs[at]},
                      .build = pass.build,
                      .returned = returned};
  };
  const auto note_wrong = [&](const Value& answer) {
    (pass.forgives ? result.forgiven.emplace_back() : result.failed.emplace()) =
        failed_here({process::Verdict::kWA, ""},
                    shown_answer(problem(), answer));
  };
  // A checker needs a process, so it gets all answers at once, afterwards.
  const bool has_checker = problem().folder && problem().folder->checker;
  const auto accepts = [&](const measure::TimedAnswer& answer) {
    if (!has_checker && !problem().is_right({{}, expected[at], answer.value})) {
      note_wrong(answer.value);
    } else if (answer.time > limits_.cpu ||
               answer.peak > questions.limits.memory) {
      const Ending ending =
          answer.time > limits_.cpu ? Ending::kTimeLimit : Ending::kMemoryLimit;
      result.failed =
          failed_here(process::failure_of({.ending = ending}, limits_), "");
    }
    if (result.failed) return false;
    const Input& input = pass.inputs[at++];
    if (pass.shows_progress) {
      progress_(
          static_cast<double>(at) / static_cast<double>(pass.inputs.size()),
          (sanitized ? "with sanitizers: " : "") + abridged(input));
    }
    return true;
  };
  const solutions::Answers answers = solutions::ask(
      solution_, questions, {.build = pass.build, .accepts = accepts});
  if (const auto& finding = answers.finding) {
    result.failed = failed_here(finding->failure, finding->returned);
    result.failed->finding = finding;
  } else if (answers.failure) {
    result.failed =
        failed_here(process::failure_of(answers.outcome, limits_), "");
  }
  if (result.failed) result.failed->outcome = answers.outcome;
  result.answers = answers.values;
  result.spent = answers.spent;
  std::vector<Claim> claims;
  for (std::size_t i = 0; has_checker && i < answers.values.size(); ++i)
    claims.push_back({pass.inputs[i], expected[i], answers.values[i].value});
  const std::vector<bool> is_right = problem().are_right(claims);
  if (has_checker) {
    for (at = 0; at < claims.size(); ++at) {
      if (is_right[at]) continue;
      note_wrong(claims[at].answer);
      if (!pass.forgives) break;
    }
    result.answers.resize(at);
  }
  if (!sanitized) {
    const std::lock_guard lock(mutex_);
    tried_.insert(pass.inputs.data(),
                  pass.inputs.data() + at + result.failed.has_value());
  }
  return result;
}

}  // namespace memolab::judge
