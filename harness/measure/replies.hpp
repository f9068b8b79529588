// What a child process says of one input.
#pragma once

#include "harness/base/units.hpp"
#include "harness/measure/value_json.hpp"

namespace memolab::measure {

struct TimedAnswer {
  Value value;
  Seconds time{};  // CPU time of the solving alone.
  Bytes peak = 0;  // Resident; known only for a process's first input.
  Values witness;
};

struct Counts {
  std::uint64_t calls = 0;
  std::uint64_t memo_hits = 0;
  std::uint64_t states = 0;
  std::uint64_t allocations = 0;
  Bytes peak_bytes = 0;

  bool operator==(const Counts&) const = default;
};

}  // namespace memolab::measure
