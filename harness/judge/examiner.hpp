// Putting inputs to a compiled solution, and keeping count of them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/base/progress.hpp"
#include "harness/judge/program.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::judge {

struct Miss {
  process::Failure failure;
  Input input;
  std::vector<Input> before;  // What the same process had answered.
  bool sanitized = false;
  std::string errors{};  // What it wrote to standard error.

  bool is_wrong_answer() const {
    return failure.verdict == process::Verdict::kWA;
  }
};

struct Pass {
  std::vector<Input> inputs;
  Seconds budget =
      process::kForever;  // It stops early, with no blame, after this.
  bool sanitized = false;
};

class Examiner {
 public:
  Examiner(const Program& program, const process::Limits& limits,
           Progress progress);

  Game game() const { return program_.game(); }
  bool expected(Input input) const;

  // In order, in one process, until the first miss.
  std::optional<Miss> ask(const Pass& pass);

  // Whatever of these is untried, on all cores. Returns the smallest miss.
  std::optional<Miss> ask_all(const std::vector<Input>& inputs, Seconds budget);

  // Every heap from 1 to `last`, if the pace promises an end within `budget`.
  std::optional<Miss> sweep_heaps(std::int64_t last, Seconds budget);

  // One input in a fresh process, if it is answered correctly.
  std::optional<measure::Answer> measure(Input input);

  bool has_tried(Input input) const;
  std::int64_t inputs_tried() const;
  std::int64_t heaps_swept() const { return heaps_swept_; }

 private:
  using Listener = std::function<bool(Input, const measure::Answer&)>;
  std::optional<Miss> listen(const Pass& pass, const Listener& go_on);

  const Program& program_;
  process::Limits limits_;
  Progress progress_;
  std::mutex mutex_;
  std::set<Input> tried_;
  std::int64_t heaps_swept_ = 0;
};

}  // namespace memolab::judge
