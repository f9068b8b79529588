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
#include "harness/judge/cpp/program.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::judge {

struct FailedCase {
  process::Failure failure;
  process::Outcome outcome;
  Input input;
  Inputs before{};  // What the same process had answered.
  Build build = Build::kOptimised;
  std::string returned{};  // The wrong answer, if that is known.
  std::optional<Finding> finding{};

  // Of time, memory or stack.
  bool ran_out() const {
    return failure.verdict == process::Verdict::kTLE ||
           failure.verdict == process::Verdict::kMLE ||
           outcome.ending == process::Ending::kStackOverflow;
  }

  // No sound method runs out of stack on a small input.
  bool never_ends(const Problem& problem) const;

  bool is_wrong_answer() const {
    return failure.verdict == process::Verdict::kWA;
  }
};

// What a process has had of the wall clock: all but its waits for a core.
inline Seconds time_taken(const process::Outcome& outcome) {
  return outcome.cpu + outcome.idle;
}

// Sanitizers and probes cost time, memory and stack that are not the solution's
// doing.
process::Limits with_allowance(process::Limits limits);

// Inputs for one process, in order.
struct Pass {
  Inputs inputs;
  Seconds budget = process::kForever;  // After this it stops, with no blame.
  Build build = Build::kOptimised;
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
  TestRunner(const Program& program, const process::Limits& limits,
             Progress progress);

  const Problem& problem() const { return program_.problem; }
  const Program& program() const { return program_; }
  const process::Limits& limits() const { return limits_; }
  const Progress& progress() const { return progress_; }

  // May be called from several threads.
  PassResult run(const Pass& pass);

  const std::set<Input>& tried() const { return tried_; }

 private:
  const Program& program_;
  process::Limits limits_;
  Progress progress_;
  std::mutex mutex_;
  std::set<Input> tried_;
};

}  // namespace memolab::judge
