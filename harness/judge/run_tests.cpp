#include "harness/judge/run_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/parallel.hpp"
#include "harness/input/standard_inputs.hpp"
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

class Stages {
 public:
  Stages(TestRunner& runner, bool quick)
      : runner_(runner),
        quick_(quick),
        nim_(runner.game() == Game::kNim),
        plan_(test_plan_of(runner.game())),
        glance_(quick ? Seconds(0.3)
                      : std::max(Seconds(1), runner.limits().cpu / 2)) {}

  TestResult run() {
    for (const std::vector<Input>& inputs : plan_.small) {
      if (!failed_) keep(runner_.run({inputs, glance_}).failed);
    }
    if (!failed_)
      keep(runner_.run({plan_.hard, quick_ ? glance_ : kForever}).failed);
    if (!failed_) keep(runner_.run({plan_.cheap, 3 * glance_}).failed);
    // After a wrong answer the search goes on, for a smaller one.
    if (may_go_on()) test_with_sanitizers();
    if (may_go_on()) test_widely();
    if (!failed_) time_instructive_input();
    if (may_go_on() && nim_ && (failed_ || !quick_)) test_every_heap();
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
    std::string why_not = program.why_not_sanitized();
    std::optional<FailedCase> failed;
    try {
      if (program.has_sanitized_build()) {
        failed = runner_.run({plan_.sanitized, 2 * glance_, Build::kSanitized})
                     .failed;
      }
    } catch (const CannotWork& error) {
      why_not = error.what();
    }
    result_.sanitized = why_not.empty();
    if (!result_.sanitized) {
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
        as_typed(runner_.game(), failed.input)));
    return true;
  }

  void test_widely() {
    std::vector<Input> inputs = plan_.wide;
    std::erase_if(inputs, [&](Input input) {
      return failed_ && input >= failed_->input;
    });
    const Seconds budget = quick_ ? 3 * glance_
                           : nim_ ? 10 * glance_
                                  : kForever;
    const auto [up, down] = both_ways(
        failed_.has_value(), [&](int step, const std::atomic<bool>* cancelled) {
          return runner_.run(
              {.inputs = step > 0 ? inputs
                                  : std::vector(inputs.rbegin(), inputs.rend()),
               .budget = budget,
               .cancelled = cancelled,
               .shows_progress = step > 0});
        });
    keep(down.failed);
    keep(up.failed);
    covered_both_ways_ = !nim_ && up.answers.size() == plan_.wide.size() &&
                         down.answers.size() == plan_.wide.size();
  }

  void test_every_heap() {
    const std::int64_t last = failed_ ? failed_->input.size - 1 : kLeetCodeHeap;
    if (last == 0) return;
    // A heap takes nanoseconds or the sweep is hopeless; the last tells which.
    const PassResult sample = runner_.run({{{last}}});
    keep(sample.failed);
    if (!may_go_on() || (!sample.failed && 2000 * sample.answers.front().time >
                                               runner_.limits().cpu))
      return;
    const auto [up, down] = both_ways(
        failed_.has_value(), [&](int step, const std::atomic<bool>* cancelled) {
          return sweep_heaps(runner_, {.first = step > 0 ? 1 : last,
                                       .count = last,
                                       .step = step,
                                       .budget = glance_ * (quick_ ? 3 : 60),
                                       .cancelled = cancelled});
        });
    keep(down.failed);
    keep(up.failed);
    swept_up_to_ = up.heaps_passed;
    swept_down_to_ = kLeetCodeHeap + 1 - down.heaps_passed;
    covered_both_ways_ = swept_up_to_ == kLeetCodeHeap && swept_down_to_ == 1;
    if (up.memory_piled_up || down.memory_piled_up) {
      memory_piled_up_ = true;
      result_.notes.push_back(fmt::format(
          "It keeps a little memory from each call: {} in a row filled the "
          "limit. Look for a new or malloc without a delete or free.",
          count_of((up.memory_piled_up ? up : down).heaps_passed, "call")));
    }
  }

  void time_instructive_input() {
    constexpr std::size_t kTimings = 5;
    Seconds spent{};
    while (!failed_ && result_.timings.size() < kTimings &&
           spent < 3 * glance_) {
      const PassResult pass =
          runner_.run({{instructive_input(runner_.game())}});
      keep(pass.failed);
      if (!pass.failed) result_.timings.push_back(pass.answers.front());
      spent += pass.spent;
    }
  }

  bool was_swept(Input input) const {
    return input.size <= swept_up_to_ || input.size >= swept_down_to_;
  }

  // The smallest input of LeetCode's that was not tried.
  std::optional<Input> first_untried() const {
    if (nim_) {
      Input heap{swept_up_to_ + 1};
      while (runner_.tried().contains(heap)) ++heap.size;
      return was_swept(heap) ? std::nullopt : std::optional(heap);
    }
    for (const Input input : plan_.wide) {
      if (!runner_.tried().contains(input)) return input;
    }
    return std::nullopt;
  }

  void sum_up() {
    const std::optional<Input> gap = first_untried();
    result_.failed = failed_;
    result_.is_smallest = failed_ && (!gap || *gap >= failed_->input);
    result_.exhaustive = !failed_ && covered_both_ways_;
    result_.inputs_tried =
        std::min(kLeetCodeHeap,
                 swept_up_to_ + kLeetCodeHeap + 1 - swept_down_to_) +
        std::count_if(runner_.tried().begin(), runner_.tried().end(),
                      [&](Input input) { return !was_swept(input); });
    if (failed_ || result_.exhaustive) return;
    const std::string what =
        gap ? fmt::format("{} from {} up", nim_ ? "most heaps" : "some inputs",
                          describe(runner_.game(), *gap))
            : "trying every input in both orders";
    result_.notes.push_back(
        quick_ ? "The option --quick left out " + what + "."
               : fmt::format("The judge left out {}: that would take too {}.",
                             what, memory_piled_up_ ? "much memory" : "long"));
  }

  TestRunner& runner_;
  bool quick_;
  bool nim_;
  TestPlan plan_;
  Seconds glance_;  // The unit of every budget.
  TestResult result_;
  std::optional<FailedCase> failed_;
  std::optional<FailedCase> wrong_when_sanitized_;
  std::int64_t swept_up_to_ = 0;
  std::int64_t swept_down_to_ = kLeetCodeHeap + 1;
  bool covered_both_ways_ = false;
  bool memory_piled_up_ = false;
};

}  // namespace

TestResult run_tests(TestRunner& runner, bool quick) {
  return Stages(runner, quick).run();
}

}  // namespace memolab::judge
