// The calls, memo hits and table writes of one real run of a variant.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::trace {

inline constexpr std::int64_t kDefaultSteps = 200;
inline constexpr std::int64_t kMostSteps = 100'000;

using Position = std::uint64_t;  // A heap, or the set of used numbers.

struct Call {
  Position position = 0;
  int parent = -1;
  int depth = 0;
  bool hit = false;
  bool stored = false;
  std::uint64_t calls = 1;      // In its subtree, itself included.
  std::uint64_t not_drawn = 0;  // Of those, the ones below no drawn child.
  std::optional<bool> won{};    // Unknown only if the drawing was cut.
};

struct Write {
  Position position = 0;
  bool won = false;
  std::uint64_t many = 0;  // If not 0, that many positions in one stroke.
};

struct Trace {
  catalog::Solver solver;
  Input input;
  measure::Counted totals;  // Exact, however much is drawn.
  std::vector<Call> calls;  // In the order made.
  std::vector<Write> writes;

  std::string label(Position position) const;  // used {1,3}, 5 to go
  std::uint64_t steps_cut() const;
};

// Keeps the first `most_steps` calls or, if there are none, writes.
Trace trace(const catalog::Solver& solver, Input input, std::int64_t most_steps,
            const process::Limits& limits);

std::string as_text(const Trace& trace, bool colour);
std::string as_dot(const Trace& trace);
Json as_json(const Trace& trace);

}  // namespace memolab::trace
