#include "harness/judge/run_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/parallel.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/shrink.hpp"
#include "harness/judge/sweep.hpp"
#include "harness/judge/test_plan.hpp"

namespace memolab::judge {
namespace {

using process::Ending;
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

// A higher time limit buys more time for the tests.
double patience(const TestRunner& runner, const Language& language) {
  return std::max(1.0, runner.limits().cpu / language.time_limit);
}

class Stages {
 public:
  Stages(TestRunner& runner, const Language& language, Effort effort)
      : runner_(runner),
        quick_(effort == Effort::kQuick),
        plan_(test_plan_of(runner.problem())),
        glance_(quick_ ? Seconds(0.3)
                : effort == Effort::kFull
                    ? kForever
                    : language.glance * patience(runner, language)),
        wide_budget_(quick_ || effort == Effort::kFull
                         ? 3 * glance_
                         : language.wide_budget * patience(runner, language)) {
    if (!plan_.domain.is_listed())
      wide_budget_ = std::min(wide_budget_, 10 * glance_);
  }

  TestResult run(std::size_t timings) {
    for (const Inputs& inputs : plan_.small) {
      if (!failed_) keep(runner_.run({inputs, glance_}).failed);
    }
    if (!failed_) keep(runner_.run({plan_.hard}).failed);
    if (!failed_) {
      keep(runner_
               .run({.inputs = plan_.edges,
                     .budget = 3 * glance_,
                     .at_least = kEdgesAlwaysTried})
               .failed);
    }
    // After a wrong answer the search goes on, for a smaller one.
    if (may_go_on()) test_with_sanitizers();
    if (may_go_on()) test_widely();
    if (!failed_) time_instructive_input(timings);
    if (may_go_on() && plan_.domain.swept && (failed_ || !quick_))
      test_every_number(*plan_.domain.swept);
    if (failed_) failed_ = shrunk(runner_, *failed_, 5 * glance_);
    if (!failed_) keep(wrong_when_sanitized_);
    sum_up();
    return result_;
  }

 private:
  void keep(const std::optional<FailedCase>& failed) {
    if (failed) failed_ = failed;
  }

  bool may_go_on() const { return !failed_ || failed_->is_wrong_answer(); }

  void test_with_sanitizers() {
    const Program& program = runner_.program();
    std::string why_not = program.why_not_sanitized;
    std::optional<FailedCase> failed;
    try {
      if (program.has_sanitized_build) {
        failed = runner_.run({plan_.sanitized, 2 * glance_, Build::kSanitized})
                     .failed;
      }
    } catch (const ToolFailed& error) {
      why_not = error.what();
    }
    result_.sanitized = program.has_sanitized_build && why_not.empty();
    if (!why_not.empty()) {
      result_.notes.push_back(
          "Not sanitized, so a read out of bounds may go unseen. "
          "AddressSanitizer can't start: " +
          why_not + ".");
    }
    if (!failed) return;
    if (failed->is_wrong_answer()) {
      wrong_when_sanitized_ = failed;
    } else if (!is_excused(*failed)) {
      keep(failed);
    }
  }

  // The sanitized build is slower and larger, and may run out where the other
  // does not. On a small input that takes the other no time, that is no excuse.
  bool is_excused(const FailedCase& failed) {
    constexpr std::int64_t kSmall = 1 << 16;
    const bool out_of_time = failed.failure.verdict == process::Verdict::kTLE;
    if (!out_of_time && failed.failure.verdict != process::Verdict::kMLE &&
        failed.outcome.ending != Ending::kStackOverflow) {
      return false;
    }
    const PassResult plain = runner_.run({{failed.input}});
    keep(plain.failed);
    if (plain.failed) return true;
    const bool for_memory =
        failed.outcome.ending != Ending::kStackOverflow &&
        (!out_of_time || failed.outcome.peak > runner_.limits().memory);
    if (!for_memory && failed.input.size <= kSmall &&
        100 * plain.answers.front().time < runner_.limits().cpu) {
      return false;
    }
    result_.notes.push_back(fmt::format(
        "The sanitizers were too costly from {} on; the optimised build is "
        "within the limits there.",
        abridged(failed.input)));
    return true;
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
    covered_both_ways_ = plan_.domain.is_listed() &&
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
                            .budget = glance_ * (quick_    ? 3
                                                 : failed_ ? 10
                                                           : 60),
                            .cancelled = cancelled});
        });
    keep(down.failed);
    keep(up.failed);
    swept_up_ = up.passed;
    swept_down_ = down.passed;
    covered_both_ways_ =
        std::min(swept_up_, swept_down_) > range.most - range.least;
    if (up.memory_piled_up || down.memory_piled_up) {
      memory_piled_up_ = true;
      result_.notes.push_back(fmt::format(
          "It keeps a little memory from each call: {} in a row filled the "
          "limit. Look for a new or malloc without a delete or free.",
          count_of((up.memory_piled_up ? up : down).passed, "call")));
    }
  }

  void time_instructive_input(std::size_t timings) {
    Seconds spent{};
    while (!failed_ && result_.timings.size() < timings &&
           spent < 3 * glance_) {
      const PassResult pass =
          runner_.run({{instructive_input(runner_.problem())}});
      keep(pass.failed);
      if (!pass.failed) result_.timings.push_back(pass.answers.front());
      spent += pass.spent;
    }
  }

  bool was_swept(const Input& input) const {
    const auto& range = plan_.domain.swept;
    const std::int64_t number = input.arguments[0].number;
    return range && (number < range->least + swept_up_ ||
                     number > range->most - swept_down_);
  }

  // The smallest input of the domain, or else of the plan, that was not tried.
  std::optional<Input> first_untried() const {
    if (const auto& range = plan_.domain.swept) {
      for (std::int64_t number = range->least + swept_up_;
           number <= range->most - swept_down_; ++number) {
        Input input = input_from(runner_.problem(), {to_value(number)});
        if (!runner_.tried().contains(input)) return input;
      }
      return std::nullopt;
    }
    for (const Input& input : plan_.wide) {
      if (!runner_.tried().contains(input)) return input;
    }
    return std::nullopt;
  }

  std::string coverage_text() const {
    const auto tried_of = [&](const Inputs& inputs, const char* kind) {
      const auto count = std::count_if(
          inputs.begin(), inputs.end(),
          [&](auto& input) { return runner_.tried().contains(input); });
      return fmt::format("{} of {} {}", format_count(count),
                         format_count(inputs.size()), kind);
    };
    return "There are too many inputs to try them all. It was tried on " +
           in_words({tried_of(plan_.small.front(), "small ones"),
                     tried_of(plan_.edges, "at the edges of the limits"),
                     tried_of(plan_.hard, "hard ones"),
                     tried_of(plan_.wide, "seeded ones of every size")}) +
           ". A few inputs count in two of these groups.";
  }

  void sum_up() {
    const std::optional<Input> gap = first_untried();
    const bool has_domain = !plan_.domain.listed.empty();
    result_.failed = failed_;
    result_.is_smallest =
        has_domain && failed_ && (!gap || *gap >= failed_->input);
    result_.exhaustive = !failed_ && covered_both_ways_;
    result_.inputs_tried =
        std::count_if(runner_.tried().begin(), runner_.tried().end(),
                      [&](const Input& input) { return !was_swept(input); });
    if (const auto& range = plan_.domain.swept)
      result_.inputs_tried +=
          std::min(range->most - range->least + 1, swept_up_ + swept_down_);
    if (failed_ || result_.exhaustive) return;
    if (!has_domain) return result_.notes.push_back(coverage_text());
    const std::string what =
        gap ? fmt::format("{} inputs from {} up",
                          plan_.domain.swept ? "most" : "some",
                          describe(runner_.problem(), *gap))
            : "trying every input in both orders";
    result_.notes.push_back(
        quick_ ? "The option --quick left out " + what + "."
               : fmt::format("The judge left out {}: that would take too {}.{}",
                             what, memory_piled_up_ ? "much memory" : "long",
                             memory_piled_up_ || glance_ == kForever
                                 ? ""
                                 : " With --full it takes that time."));
  }

  TestRunner& runner_;
  bool quick_;
  const TestPlan& plan_;
  Seconds glance_;  // The unit of every budget.
  Seconds wide_budget_;
  TestResult result_;
  std::optional<FailedCase> failed_;
  std::optional<FailedCase> wrong_when_sanitized_;
  std::int64_t swept_up_ = 0;  // How many numbers, from each end.
  std::int64_t swept_down_ = 0;
  bool covered_both_ways_ = false;
  bool memory_piled_up_ = false;
};

}  // namespace

TestResult run_tests(TestRunner& runner, const Language& language,
                     Effort effort, std::size_t timings) {
  return Stages(runner, language, effort).run(timings);
}

std::optional<FailedCase> find_fault(TestRunner& runner) {
  constexpr std::size_t kSeeded = 150;
  const TestPlan& plan = test_plan_of(runner.problem());
  Inputs larger = sample_of(plan.wide, kSeeded);
  larger.insert(larger.end(), plan.edges.begin(), plan.edges.end());
  std::sort(larger.begin(), larger.end());
  for (const Inputs& inputs : {plan.small.front(), plan.small.back(), larger}) {
    const auto failed = runner.run({inputs, Seconds(0.3)}).failed;
    if (!failed) continue;
    return !failed->ran_out() || failed->never_ends(runner.problem())
               ? failed
               : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace memolab::judge
