// Counting and recording the calls that a learner's program makes.
//
// A probed driver takes: probe MOST_CALLS LINE MOST_RECORDED. Before each
// answer it prints, as harness/input/wire.hpp does:
//   call "argument…            of the function on LINE, up to MOST_RECORDED
//   return "value CALLS_SO_FAR
//   function LINE "head CALLS SOLVED DEPTH
//   allocated BYTES [COUNT]    if its language can tell
// A value that can't be recorded is empty. A head is a name and the parameters,
// with = before a container that is copied. Past MOST_CALLS it prints: cut.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/solutions/solution.hpp"

namespace memolab::cause {

struct Function {
  int line = 0;
  std::string name{};
  Words parameters{}, copied{};
  std::uint64_t calls = 0;
  std::uint64_t solved = 0;  // The calls that made calls of their own.
  std::uint64_t depth = 0;
};

struct RecordedCall {
  Words arguments;
  int parent = -1;
  std::string result{};
  std::uint64_t calls = 0;  // In its subtree, itself included; 0 if it was cut.
};

// One input's.
struct Profile {
  Value answer{};
  std::vector<Function> functions{};
  std::vector<RecordedCall> recorded{};
  std::optional<std::uint64_t> allocated_bytes{}, allocations{};

  Function at_line(int line) const;  // With no calls, if it has none there.
};

struct Probing {
  Inputs inputs;
  process::Limits limits;
  Seconds budget{};  // For all of them.
  std::uint64_t most_calls = 0;
  int line = 0;
  std::uint64_t most_recorded = 0;
};

// Of the inputs that it finished, in one process.
std::vector<Profile> probe(const Solution& solution, const Probing& probing);

}  // namespace memolab::cause
