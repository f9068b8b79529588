// Asking a solver for answers, counts and times, in a child process.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/measure/build.hpp"
#include "harness/measure/exchange.hpp"
#include "harness/measure/value_json.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::measure {

struct Task {
  std::string solver;  // Its id in the catalog.
  Inputs inputs;
  process::Limits limits{};            // For each input.
  Seconds budget = process::kForever;  // No new input is answered after this.
  bool one_thread = false;
  std::uint64_t reserve = 0;  // For the "reserved" experiment.
  Build build = this_build();

  const Problem& problem() const { return catalog::problem_of(solver); }
};

struct TimedAnswer {
  Value value;
  Seconds time{};  // CPU time of the solving alone.
  Bytes peak = 0;  // Resident; known only if the task had one input.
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

struct Counted {
  Value value;
  Counts counts;
};

struct Timing {
  Seconds cpu{};  // Of one iteration.
  Seconds wall{};
  std::int64_t iterations = 0;
  std::string google_json;
};

Replies<TimedAnswer> answer(const Task& task);
Replies<TimedAnswer> answer_with_witness(const Task& task);
Replies<Counted> count(const Task& task);

struct Pace {
  std::int64_t iterations = 0;  // If 0, as many as fill `at_least`.
  Seconds at_least{};
  bool one_core = false;
};

// One repetition of solving all the inputs, which must give `checksum`.
Replies<Timing> time(const Task& task, std::uint32_t checksum,
                     const Pace& pace);

// The command line and input of a worker, for callers that wrap or read it.
process::Command worker_command(const std::string& action, const Task& task);

// What a worker said of its own failure, if anything.
std::optional<process::Failure> worker_error(const process::Outcome& outcome);

TimedAnswer parse_answer(std::string_view line, const Problem& problem);
Counted parse_counted(std::string_view line, const Problem& problem);

}  // namespace memolab::measure
