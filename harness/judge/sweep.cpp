#include "harness/judge/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "harness/input/standard_inputs.hpp"

namespace memolab::judge {
namespace {

constexpr std::int64_t kBlock = 1 << 16;

// The next block again, a heap at a time, to name the one that failed.
std::optional<FailedCase> find_in_block(TestRunner& runner, const Sweep& sweep,
                                        std::int64_t passed) {
  Pass block{.inputs = {},
             .budget = std::min(sweep.budget, 2 * runner.limits().cpu),
             .cancelled = sweep.cancelled};
  for (std::int64_t i = passed; i < std::min(passed + kBlock, sweep.count); ++i)
    block.inputs.push_back({sweep.first + i * sweep.step});
  return runner.run(block).failed;
}

}  // namespace

SweepResult sweep_heaps(TestRunner& runner, const Sweep& sweep) {
  using process::Ending;
  SweepResult result;
  std::int64_t &passed = result.heaps_passed, wrong = 0;
  const auto done = [&] {
    return static_cast<double>(passed) / static_cast<double>(sweep.count);
  };
  Seconds spent{}, spent_before_block{}, longest_block{};
  process::Command command{
      .words = {std::to_string(sweep.first), std::to_string(sweep.count),
                std::to_string(sweep.step), std::to_string(kBlock)},
      .limits = runner.limits()};
  command.on_tick = [&](const process::Outcome& so_far) {
    spent = time_taken(so_far);
    if (sweep.step > 0)
      runner.progress()(done(),
                        "every heap up to " + format_count(sweep.count));
    return sweep.cancelled == nullptr || !*sweep.cancelled;
  };
  // The pace is judged only between blocks: a stall inside one may be a hang.
  command.on_line = [&](std::string_view line) {
    wrong = std::atoll(std::string(line).c_str());
    if (wrong != 0) return false;
    passed = std::min(passed + kBlock, sweep.count);
    longest_block = std::max(longest_block,
                             spent - std::exchange(spent_before_block, spent));
    return passed < sweep.count && spent < sweep.budget * done() + Seconds(0.5);
  };
  const process::Outcome outcome =
      runner.program().run(command, Build::kOptimised);
  if (wrong == 0 && outcome.ending == Ending::kStopped) return result;

  result.failed = find_in_block(runner, sweep, passed);
  if (result.failed) return result;
  if (wrong != 0) {
    result.failed = {{process::Verdict::kWA, ""}, outcome, {wrong}};
    return result;
  }
  // A block may be too slow as a whole. But if the others were quick, it hung.
  const bool was_slow =
      (outcome.ending == Ending::kTimeLimit ||
       outcome.ending == Ending::kIdleLimit) &&
      (passed == 0 || 10 * longest_block > runner.limits().cpu);
  result.memory_piled_up = outcome.ending == Ending::kMemoryLimit;
  if (was_slow || result.memory_piled_up ||
      outcome.ending == Ending::kOutputLimit)
    return result;
  process::Failure failure = process::failure_of(outcome, runner.limits());
  failure.cause += fmt::format(", on this or one of the next {} heaps",
                               format_count(kBlock - 1));
  result.failed = {failure, outcome, {sweep.first + passed * sweep.step}};
  return result;
}

}  // namespace memolab::judge
