#include "harness/judge/run_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/coverage.hpp"
#include "harness/judge/sanitizing.hpp"
#include "harness/judge/shrink.hpp"
#include "harness/judge/sweep.hpp"
#include "harness/judge/test_plan.hpp"
#include "harness/process/parallel.hpp"

namespace memolab::judge {
namespace {

using process::kForever;

// Calls test(direction, cancelled) going up, and going down unless a failure is
// known. Two processes, on any machine: together they meet each pair of inputs
// in both orders. A failure going up is the smaller, so it ends both.
template <class Test>
auto both_ways(bool has_failed, const Test& test) {
  std::atomic<bool> failed_going_up = false;
  std::array<decltype(test(1, nullptr)), 2> results;
  parallel_for(has_failed ? 1 : 2, [&](std::size_t i) {
    if (failed_going_up) return;
    results.at(i) = test(i == 0 ? 1 : -1, &failed_going_up);
    if (i == 0) failed_going_up = results[0].failed.has_value();
  });
  return results;
}

const Allowances& allowances_of(const TestRunner& runner) {
  return runner.solution().traits.allowances;
}

// A higher time limit buys more time for the tests.
double budget_factor(const TestRunner& runner) {
  return std::max(1.0, runner.limits().cpu / allowances_of(runner).time_limit);
}

class Stages {
 public:
  Stages(TestRunner& runner, Effort effort)
      : runner_(runner),
        quick_(effort == Effort::kQuick),
        plan_(test_plan_of(runner.problem())),
        stage_budget_(quick_ ? Seconds(0.3)
                      : effort == Effort::kFull
                          ? kForever
                          : allowances_of(runner).stage_budget *
                                budget_factor(runner)),
        wide_budget_(quick_ || effort == Effort::kFull
                         ? 3 * stage_budget_
                         : allowances_of(runner).wide_budget *
                               budget_factor(runner)) {
    if (!plan_.domain.is_listed())
      wide_budget_ = std::min(wide_budget_, 10 * stage_budget_);
  }

  TestResult run() {
    for (const Inputs& inputs : plan_.small) {
      if (!failed_) keep(runner_.run({inputs, stage_budget_}).failed);
    }
    if (!failed_) keep(runner_.run({plan_.hard}).failed);
    if (!failed_) {
      keep(runner_
               .run({.inputs = plan_.edges,
                     .budget = 3 * stage_budget_,
                     .at_least = kEdgesAlwaysTried})
               .failed);
    }
    // After a wrong answer the search goes on, for a smaller one.
    if (may_go_on()) sanitize();
    if (may_go_on()) test_widely();
    if (!failed_) try_race_input();
    if (may_go_on() && plan_.domain.swept && (failed_ || !quick_))
      test_every_number(*plan_.domain.swept);
    if (failed_) failed_ = shrunk(runner_, *failed_, 5 * stage_budget_);
    if (!failed_) keep(wrong_when_sanitized_);
    sum_up();
    return result_;
  }

 private:
  void keep(const std::optional<FailedCase>& failed) {
    if (failed) failed_ = failed;
  }

  bool may_go_on() const { return !failed_ || failed_->is_wrong_answer(); }

  // A wrong answer that only that build gives counts last.
  void sanitize() {
    const Sanitizing found =
        test_with_sanitizers(runner_, plan_.sanitized, 2 * stage_budget_);
    result_.sanitized = found.was_whole;
    result_.notes = found.notes;
    if (found.failed && found.failed->is_wrong_answer() &&
        found.failed->build == BuildKind::kSanitized) {
      wrong_when_sanitized_ = found.failed;
    } else {
      keep(found.failed);
    }
  }

  void test_widely() {
    Inputs inputs = plan_.wide;
    std::erase_if(inputs, [&](const Input& input) {
      return failed_ && input >= failed_->input;
    });
    const auto [up, down] = both_ways(
        failed_.has_value(), [&](int step, const std::atomic<bool>* cancelled) {
          return runner_.run(
              {.inputs = step > 0 ? inputs
                                  : std::vector(inputs.rbegin(), inputs.rend()),
               .budget = wide_budget_,
               .cancelled = cancelled,
               .shows_progress = step > 0});
        });
    keep(down.failed);
    keep(up.failed);
    coverage_.is_whole_both_ways = plan_.domain.is_listed() &&
                                   up.answers.size() == plan_.wide.size() &&
                                   down.answers.size() == plan_.wide.size();
    if (!failed_ && !quick_ && up.answers.size() < inputs.size())
      test_each_size();
  }

  // Going up and going down ran out of time, and may have missed whole sizes.
  void test_each_size() {
    Inputs untried = plan_.wide;
    std::erase_if(untried, [&](const Input& input) {
      return runner_.tried().contains(input);
    });
    const auto [one, other] =
        both_ways(false, [&](int step, const std::atomic<bool>* cancelled) {
          return runner_.run({.inputs = size_by_size(untried, step > 0),
                              .budget = wide_budget_,
                              .cancelled = cancelled,
                              .shows_progress = step > 0});
        });
    keep(other.failed);
    keep(one.failed);
  }

  void test_every_number(Range range) {
    const Problem& problem = runner_.problem();
    if (failed_) range.most = failed_->input.arguments[0].number - 1;
    if (range.most < range.least) return;
    // A call takes nanoseconds or the sweep is hopeless; the last tells which.
    // The first is asked before it, since a runtime's first call can be slow.
    const PassResult sample =
        runner_.run({{input_from(problem, {to_value(range.least)}),
                      input_from(problem, {to_value(range.most)})}});
    keep(sample.failed);
    if (!may_go_on() || (!sample.failed && 2000 * sample.answers.back().time >
                                               runner_.limits().cpu))
      return;
    const std::vector<Block> blocks = blocks_of(problem, range);
    const auto [up, down] = both_ways(
        failed_.has_value(), [&](int step, const std::atomic<bool>* cancelled) {
          return run_sweep(runner_,
                           {.blocks = step > 0 ? blocks : reversed(blocks),
                            .budget = stage_budget_ * (quick_    ? 3
                                                       : failed_ ? 10
                                                                 : 60),
                            .cancelled = cancelled});
        });
    keep(down.failed);
    keep(up.failed);
    coverage_.swept_up = up.passed;
    coverage_.swept_down = down.passed;
    coverage_.is_whole_both_ways =
        std::min(coverage_.swept_up, coverage_.swept_down) >
        range.most - range.least;
    if (up.memory_piled_up || down.memory_piled_up) {
      memory_piled_up_ = true;
      result_.notes.push_back(fmt::format(
          "It keeps a little memory from each call: {} in a row filled the "
          "limit. Look for a new or malloc without a delete or free.",
          count_of((up.memory_piled_up ? up : down).passed, "call")));
    }
  }

  void try_race_input() {
    const PassResult pass = runner_.run({{race_input(runner_.problem())}});
    keep(pass.failed);
    if (!pass.failed) result_.race_answer = pass.answers.front();
  }

  void sum_up() {
    const std::optional<Input> gap = coverage_.first_untried();
    const bool has_domain = !plan_.domain.listed.empty();
    result_.failed = failed_;
    result_.is_smallest =
        has_domain && failed_ && (!gap || *gap >= failed_->input);
    result_.exhaustive = !failed_ && coverage_.is_whole_both_ways;
    result_.inputs_tried = coverage_.inputs_tried();
    if (failed_ || result_.exhaustive) return;
    if (!has_domain) return result_.notes.push_back(coverage_.kinds_tried());
    const std::string what =
        gap ? fmt::format("{} inputs from {} up",
                          plan_.domain.swept ? "most" : "some",
                          describe(runner_.problem(), *gap))
            : "trying every input in both orders";
    result_.notes.push_back(
        quick_ ? "The option --quick left out " + what + "."
               : fmt::format("The judge left out {}: that would take too {}.{}",
                             what, memory_piled_up_ ? "much memory" : "long",
                             memory_piled_up_ || stage_budget_ == kForever
                                 ? ""
                                 : " With --full it takes that time."));
  }

  TestRunner& runner_;
  bool quick_;
  const TestPlan& plan_;
  Seconds stage_budget_;  // The unit of every budget.
  Seconds wide_budget_;
  TestResult result_;
  std::optional<FailedCase> failed_;
  std::optional<FailedCase> wrong_when_sanitized_;
  Coverage coverage_{runner_, plan_};
  bool memory_piled_up_ = false;
};

}  // namespace

TestResult run_tests(TestRunner& runner, Effort effort) {
  return Stages(runner, effort).run();
}

}  // namespace memolab::judge
