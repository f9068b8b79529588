// Trying billions of numbers, by the sums of the answers to blocks of them.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "harness/judge/test_runner.hpp"

namespace memolab::judge {

struct Block {
  std::int64_t first = 0;
  std::int64_t last = 0;  // Below the first, if it counts down.
  std::int64_t sum = 0;   // Of the right answers, as wire::put_sum makes it.

  std::int64_t count() const { return std::abs(last - first) + 1; }
};

// The range in blocks, smallest first.
std::vector<Block> blocks_of(const Problem& problem, Range range);
std::vector<Block> reversed(std::vector<Block> blocks);

struct Sweep {
  std::vector<Block> blocks;
  Seconds budget{};  // It gives up as soon as its pace would overrun this.
  const std::atomic<bool>* cancelled = nullptr;
};

struct [[nodiscard]] SweepResult {
  std::int64_t passed = 0;  // Numbers.
  std::optional<FailedCase> failed;
  bool memory_piled_up = false;  // No block is too much for a fresh process.
};

// In one process, so that it meets whatever state the calls leave.
SweepResult run_sweep(TestRunner& runner, const Sweep& sweep);

}  // namespace memolab::judge
