// The stages of testing a solution, and what they add up to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/judge/test_runner.hpp"

namespace memolab::judge {

enum class Effort { kQuick, kUsual, kFull };

struct TestResult {
  std::optional<FailedCase> failed;
  bool is_smallest = false;  // Every smaller input was tried too.
  bool exhaustive = false;
  bool sanitized = false;  // AddressSanitizer ran.
  std::int64_t inputs_tried = 0;
  std::vector<std::string> notes;  // What was left out.
  // If nothing failed: to the race's input, from a fresh process.
  std::optional<measure::TimedAnswer> race_answer;
};

// Cheap ways to fail come first: small inputs for a wrong answer, a few hard
// ones for a slow one, sanitizers for a stray read. Then everything else.
TestResult run_tests(TestRunner& runner, Effort effort);

}  // namespace memolab::judge
