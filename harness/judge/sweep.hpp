// Trying billions of Nim heaps, which the driver checks for itself.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "harness/judge/test_runner.hpp"

namespace memolab::judge {

struct Sweep {
  std::int64_t first = 1;
  std::int64_t count = 0;
  std::int64_t step = 1;
  Seconds budget{};  // It gives up as soon as its pace would overrun this.
  const std::atomic<bool>* cancelled = nullptr;
};

struct [[nodiscard]] SweepResult {
  std::int64_t heaps_passed = 0;
  std::optional<FailedCase> failed;
  bool memory_piled_up = false;  // No block is too much for a fresh process.
};

// In one process, so that it meets whatever state the calls leave.
SweepResult sweep_heaps(TestRunner& runner, const Sweep& sweep);

}  // namespace memolab::judge
