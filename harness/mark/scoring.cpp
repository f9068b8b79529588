#include "harness/mark/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/judge/shrink.hpp"
#include "harness/solutions/oracle.hpp"

namespace memolab::mark {
namespace {

using judge::FailedCase;
using judge::TestRunner;
using process::Verdict;

// Waiting for a slow solution is most of the time that marking takes.
constexpr int kLimitsHitInARow = 2;
constexpr double kShareAfterATimeOut = 0.1;

struct Tally {
  std::vector<bool> is_right;  // Of each counted input.
  std::vector<FailedCase> failures{};
  std::size_t tried = 0;
};

bool hit_a_limit(const FailedCase& failed) {
  return failed.ran_out() || failed.failure.verdict == Verdict::kCE ||
         failed.outcome.ending == process::Ending::kOutputLimit ||
         failed.outcome.ending == process::Ending::kDiskLimit;
}

process::Limits with_time(const process::Limits& limits, Seconds time) {
  return process::judge_limits(time, limits.memory);
}

process::Limits marking_limits(const Scheme& scheme, const Solution& solution) {
  const process::Limits& given = scheme.judging.settings.limits;
  if (given.cpu != process::kForever) return given;
  return with_time(given, solution.traits.allowances.time_limit *
                              scheme.problem().details.marked_time_share);
}

// Never so short that a runtime's own start could use it up.
process::Limits hurried_limits(const process::Limits& limits,
                               const Solution& solution) {
  return with_time(
      limits, std::min(limits.cpu,
                       kShareAfterATimeOut *
                           std::max(limits.cpu,
                                    solution.traits.allowances.time_limit)));
}

class Examiner {
 public:
  Examiner(const Solution& solution, const process::Limits& limits)
      : runner(solution, limits, no_progress),
        hurried_(solution, hurried_limits(limits, solution), no_progress) {}

  Tally examine(const Group& group) {
    Tally tally{std::vector<bool>(group.counted.size(), true)};
    tally.tried =
        try_each(group.counted, BuildKind::kOptimised, tally.failures);
    Inputs passed;
    for (std::size_t i = 0; i < tally.tried; ++i) {
      if (i + group.sanitized >= group.counted.size() &&
          !has_failed(tally, group.counted[i]))
        passed.push_back(group.counted[i]);
    }
    sanitize(passed, tally.failures);
    for (std::size_t i = 0; i < group.counted.size(); ++i)
      tally.is_right[i] =
          i < tally.tried && !has_failed(tally, group.counted[i]);
    if (tally.failures.empty()) {
      const judge::PassResult pass = current().run({group.further});
      tally.tried += pass.answers.size();
      if (pass.failed) note(*pass.failed, tally.failures);
    }
    return tally;
  }

  TestRunner runner;
  bool has_timed_out = false;

 private:
  static bool has_failed(const Tally& tally, const Input& input) {
    return std::any_of(tally.failures.begin(), tally.failures.end(),
                       [&](auto& failed) { return failed.input == input; });
  }

  TestRunner& current() { return has_timed_out ? hurried_ : runner; }

  void note(const FailedCase& failed, std::vector<FailedCase>& failures) {
    failures.push_back(failed);
    has_timed_out |= failed.failure.verdict == Verdict::kTLE &&
                     failed.build == BuildKind::kOptimised;
  }

  // A new process takes over after each that dies. Returns how many were tried.
  std::size_t try_each(const Inputs& inputs, BuildKind build,
                       std::vector<FailedCase>& failures) {
    auto next = inputs.begin();
    for (int in_a_row = 0;
         next != inputs.end() && in_a_row < kLimitsHitInARow;) {
      const judge::PassResult pass = current().run(
          {.inputs = {next, inputs.end()}, .build = build, .forgives = true});
      failures.insert(failures.end(), pass.forgiven.begin(),
                      pass.forgiven.end());
      next += std::ssize(pass.answers);
      if (!pass.failed) break;
      ++next;
      note(*pass.failed, failures);
      if (!pass.answers.empty()) in_a_row = 0;
      in_a_row = hit_a_limit(*pass.failed) ? in_a_row + 1 : 0;
    }
    return next - inputs.begin();
  }

  // A stray read must cost in C++ what it does in Python. That the slower build
  // runs out of something is not the solution's fault.
  void sanitize(const Inputs& inputs, std::vector<FailedCase>& failures) {
    if (!runner.solution().has_sanitized_build) return;
    std::vector<FailedCase> found;
    try_each(inputs, BuildKind::kSanitized, found);
    std::copy_if(found.begin(), found.end(), std::back_inserter(failures),
                 [](auto& failed) { return !failed.ran_out(); });
  }

  TestRunner hurried_;
};

std::string failure_text(const Problem& problem, const FailedCase& failed) {
  return fmt::format(
      "On {}: {}.", with_names(problem, failed.input),
      failed.is_wrong_answer() ? "a wrong answer" : failed.failure.cause);
}

GroupScore score_of(const Problem& problem, const Group& group,
                    const Tally& tally, int weight) {
  if (tally.failures.empty())
    return {weight, "Right in " + count_of(tally.tried, "test") + "."};
  const double share = share_earned(
      solutions::expected_answers(problem, group.counted), tally.is_right);
  const auto right =
      std::count(tally.is_right.begin(), tally.is_right.end(), true);
  const std::string remark =
      right == std::ssize(group.counted) ? ", but not on a further one"
      : right == 0                       ? ""
      : share == 0 ? ", which is no better than one fixed answer"
      : share < static_cast<double>(right) /
                    static_cast<double>(group.counted.size())
          ? ", which counts as " + format_percent(share) +
                ", since one fixed answer would get some right too"
          : "";
  return {static_cast<int>(std::floor(kCeilingOfAFaultyGroup * share * weight)),
          fmt::format("Right on {} of {} counted inputs{}. {}", right,
                      group.counted.size(), remark,
                      failure_text(problem, tally.failures.front()))};
}

// The judge's own trouble, or else the fault on the smallest input, or else the
// first limit that was hit.
const FailedCase& most_telling(const std::vector<FailedCase>& failures,
                               const Problem& problem) {
  const auto rank = [&](const FailedCase& failed) {
    const bool is_slow = failed.ran_out() && !failed.never_ends(problem);
    return std::tuple(failed.failure.verdict != Verdict::kJE, is_slow,
                      is_slow ? Input{} : failed.input);
  };
  return *std::min_element(
      failures.begin(), failures.end(),
      [&](auto& one, auto& other) { return rank(one) < rank(other); });
}

}  // namespace

double share_earned(const Values& expected, const std::vector<bool>& is_right) {
  const auto share_without = [&](const Value* answer) {
    double right = 0, all = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
      if (answer != nullptr && expected[i] == *answer) continue;
      right += is_right[i];
      ++all;
    }
    return all == 0 ? 1 : right / all;
  };
  double least = share_without(nullptr);
  for (const Value& answer : expected)
    least = std::min(least, share_without(&answer));
  return least;
}

Scores score(const Solution& solution, const Scheme& scheme,
             judge::Judgement& judgement) {
  const Problem& problem = solution.problem;
  const judge::Effort effort = scheme.judging.effort;
  const ForEachGroup<Group> groups = groups_of(problem, effort);
  Examiner examiner(solution, marking_limits(scheme, solution));
  Scores scores;
  std::vector<FailedCase> failures;
  // The large inputs come before the edges, to have the whole time limit.
  for (const GroupName name : {kSmall, kLarge, kEdges}) {
    const Tally tally = examiner.examine(groups[name]);
    scores[name] = score_of(problem, groups[name], tally, scheme.weights[name]);
    failures.insert(failures.end(), tally.failures.begin(),
                    tally.failures.end());
    if (name != kSmall) continue;
    examiner.has_timed_out = false;
    if (share_earned(solutions::expected_answers(problem, groups[name].counted),
                     tally.is_right) == 0)
      break;
  }
  if (failures.empty() && effort == judge::Effort::kFull) {
    const judge::TestResult all = run_tests(examiner.runner, effort);
    if (all.failed) {
      failures = {*all.failed};
      scores[kLarge] = score_of(
          problem, groups[kLarge],
          {std::vector<bool>(groups[kLarge].counted.size(), true), failures},
          scheme.weights[kLarge]);
    }
  }
  if (failures.empty()) {
    judgement.verdict = Verdict::kAC;
    judgement.detail = "Right on every test.";
  } else {
    describe_failure(
        solution, examiner.runner,
        shrunk(examiner.runner, most_telling(failures, problem), Seconds(1)),
        false, scheme.judging, judgement);
  }
  return scores;
}

}  // namespace memolab::mark
