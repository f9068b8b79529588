#include "harness/judge/diagnosis.hpp"

#include <fmt/format.h>

#include <numeric>

#include "harness/base/text.hpp"
#include "harness/judge/proof.hpp"
#include "harness/judge/sanitizer.hpp"

namespace memolab::judge {
namespace {

using process::Verdict;

bool fails_after(Examiner& examiner, const Miss& miss,
                 std::vector<Input> inputs) {
  inputs.push_back(miss.input);
  const auto again = examiner.ask({inputs, process::kForever, miss.sanitized});
  return again && again->input == miss.input;
}

// The shortest end of the history that still makes it fail: one input, if that
// is enough. Empty if the failure doesn't repeat.
std::vector<Input> culprits(Examiner& examiner, const Miss& miss) {
  const auto last = [&](std::ptrdiff_t count) {
    return std::vector(miss.before.end() - count, miss.before.end());
  };
  std::ptrdiff_t too_few = 0, enough = std::ssize(miss.before);
  if (enough == 0 || !fails_after(examiner, miss, miss.before)) return {};
  while (enough - too_few > 1) {
    const std::ptrdiff_t middle = std::midpoint(too_few, enough);
    (fails_after(examiner, miss, last(middle)) ? enough : too_few) = middle;
  }
  const std::vector<Input> needed = last(enough);
  return fails_after(examiner, miss, {needed.front()})
             ? std::vector{needed.front()}
             : needed;
}

std::string leftover_text(Game game, const std::vector<Input>& after) {
  if (after.empty()) {
    return " Run again, it is right: look for chance, uninitialised memory, or "
           "state left over between calls.";
  }
  return fmt::format(
      " Alone it is right; it fails after {}{}. State is left over between "
      "calls: look for a static or global variable.",
      as_typed(game, after.front()),
      after.size() > 1
          ? " and the " + count_of(after.size() - 1, "input") + " that followed"
          : "");
}

}  // namespace

Diagnosis diagnose(Examiner& examiner, const Miss& miss, bool is_smallest,
                   bool has_sanitizers) {
  const Game game = examiner.game();
  const std::string input = as_typed(game, miss.input);
  Diagnosis diagnosis{miss.failure.verdict,
                      fmt::format("On {}: {}.", input, miss.failure.cause),
                      0,
                      {}};
  if (diagnosis.verdict == Verdict::kTLE ||
      contains(miss.failure.cause, "output limit"))
    return diagnosis;

  const bool fails_alone = fails_after(examiner, miss, {});
  if (diagnosis.verdict == Verdict::kMLE) {
    if (!fails_alone)
      diagnosis.detail += " Alone it fits: memory is left over between calls.";
    return diagnosis;
  }
  if (!fails_alone) diagnosis.after = culprits(examiner, miss);

  // A wrong answer or a crash may be the symptom of a stray read.
  std::string report = miss.errors;
  if (!miss.sanitized && has_sanitizers &&
      !contains(miss.failure.cause, "stack overflow")) {
    std::vector<Input> inputs = diagnosis.after;
    inputs.push_back(miss.input);
    const auto checked = examiner.ask({inputs, process::kForever, true});
    report = checked ? checked->errors : "";
  }
  if (is_sanitizer_report(report)) {
    const Finding finding = read_sanitizer_report(report);
    diagnosis.verdict = Verdict::kRE;
    diagnosis.line = finding.line;
    diagnosis.detail = fmt::format(
        "On {}: {}{}.", input, finding.cause,
        finding.line > 0 ? fmt::format(", at line {}", finding.line) : "");
  } else if (miss.is_wrong_answer()) {
    const bool expected = examiner.expected(miss.input);
    diagnosis.detail = fmt::format(
        "On {}{} it returns {}, but the answer is {}.", input,
        is_smallest && fails_alone ? ", the smallest failing input," : "",
        !expected, expected);
    if (miss.sanitized)
      diagnosis.detail +=
          " Only the sanitizer build does so: look for uninitialised memory.";
    if (fails_alone)
      diagnosis.detail += " " + proof_of_answer(game, miss.input);
  }
  if (!fails_alone) diagnosis.detail += leftover_text(game, diagnosis.after);
  return diagnosis;
}

}  // namespace memolab::judge
