#include "harness/judge/sanitizing.hpp"

#include <fmt/format.h>

namespace memolab::judge {
namespace {

// The sanitized build is slower and larger, and may run out where the other
// does not. On a small input that takes the other no time, that is no excuse.
bool is_excused(const FailedCase& failed, Seconds plain_time,
                const process::Limits& limits) {
  constexpr std::int64_t kSmall = 1 << 16;
  constexpr double kNoTime = 0.01;  // Of the limit.
  const bool for_memory =
      failed.outcome.ending != process::Ending::kStackOverflow &&
      (failed.failure.verdict != process::Verdict::kTLE ||
       failed.outcome.peak > limits.memory);
  return for_memory || failed.input.size > kSmall ||
         plain_time >= kNoTime * limits.cpu;
}

}  // namespace

Sanitizing test_with_sanitizers(TestRunner& runner, const Inputs& inputs,
                                Seconds budget) {
  const Solution& solution = runner.solution();
  std::string why_not = solution.why_not_sanitized;
  Sanitizing result;
  try {
    if (solution.has_sanitized_build)
      result.failed =
          runner.run({inputs, budget, BuildKind::kSanitized}).failed;
  } catch (const languages::ToolFailed& error) {
    why_not = error.what();
  }
  result.was_whole = solution.has_sanitized_build && why_not.empty();
  if (!why_not.empty()) {
    result.notes.push_back(
        "Not sanitized, so a read out of bounds may go unseen. "
        "AddressSanitizer can't start: " +
        why_not + ".");
  }
  if (!result.failed || !result.failed->ran_out()) return result;
  const PassResult plain = runner.run({{result.failed->input}});
  if (plain.failed) {
    result.failed = plain.failed;
  } else if (is_excused(*result.failed, plain.answers.front().time,
                        runner.limits())) {
    result.notes.push_back(fmt::format(
        "The sanitizers were too costly from {} on; the optimised build is "
        "within the limits there.",
        abridged(result.failed->input)));
    result.failed.reset();
  }
  return result;
}

}  // namespace memolab::judge
