// Putting inputs to a compiled solution, and keeping count of them.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/base/progress.hpp"
#include "harness/languages/driver.hpp"
#include "harness/measure/replies.hpp"

namespace memolab::judge {

struct FailedCase {
  process::Failure failure;
  process::Outcome outcome;
  Input input;
  Inputs before{};  // What the same process had answered.
  BuildKind build = BuildKind::kOptimised;
  std::string returned{};  // The wrong answer, if that is known.
  std::optional<Finding> finding{};

  // Of time, memory or stack.
  bool ran_out() const { return process::ran_out(failure, outcome); }

  // No sound method runs out of stack on a small input.
  bool never_ends(const Problem& problem) const;

  bool is_wrong_answer() const {
    return failure.verdict == process::Verdict::kWA;
  }
};

// Inputs for one process, in order.
struct Pass {
  Inputs inputs;
  Seconds budget = process::kForever;  // After this it stops, with no blame.
  BuildKind build = BuildKind::kOptimised;
  const std::atomic<bool>* cancelled = nullptr;
  bool shows_progress = true;
  std::size_t at_least = 0;  // So many inputs are tried, whatever the budget.
  bool forgives = false;     // It goes on after a wrong answer.
};

struct [[nodiscard]] PassResult {
  std::vector<measure::TimedAnswer> answers;  // Up to a failure.
  std::vector<FailedCase> forgiven;           // The wrong ones among them.
  std::optional<FailedCase> failed;
  Seconds spent{};
};

class TestRunner {
 public:
  TestRunner(const Solution& solution, const process::Limits& limits,
             Progress progress);

  const Problem& problem() const { return solution_.problem; }
  const Solution& solution() const { return solution_; }
  const process::Limits& limits() const { return limits_; }
  const Progress& progress() const { return progress_; }

  // May be called from several threads.
  PassResult run(const Pass& pass);

  const std::set<Input>& tried() const { return tried_; }

 private:
  const Solution& solution_;
  process::Limits limits_;
  Progress progress_;
  std::mutex mutex_;
  std::set<Input> tried_;
};

}  // namespace memolab::judge
