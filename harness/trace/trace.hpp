// The calls, memo hits and table writes of one real run of a solution.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/solution.hpp"
#include "harness/trace/tree.hpp"

namespace memolab::trace {

inline constexpr std::int64_t kDefaultSteps = 200;
inline constexpr std::int64_t kMostSteps = 100'000;

using solutions::Write;

struct Trace {
  const Problem* problem = nullptr;
  Traits traits;  // Of the solution.
  Input input;
  Value answer;
  measure::Counts counts;  // Exact, however much is drawn.
  Tree calls;
  std::vector<Write> writes;

  // The rest is only of a source without marks.
  Words key{};                     // The parameters that name a call.
  bool knows_hits = true;          // If not, none are counted.
  std::string table{};             // The name of what is written to.
  std::map<Value, Value> given{};  // Its cells that are read before a write.

  std::string label(const Value& position) const;
  std::string value_text(const std::optional<Value>& value) const;
  std::uint64_t steps_cut() const;
};

inline bool has_marks(const Traits& traits) {
  return !traits.call_pattern.empty();
}

// Keeps the first `most_steps` calls or, if there are none, writes.
Trace trace(const Solution& solution, const Input& input,
            std::int64_t most_steps, const process::Limits& limits);

// Words to put above and beside some of the writes, by their index.
struct Margins {
  std::map<std::size_t, std::string> above, beside;
};

std::string as_text(const Trace& trace, const Margins& margins, bool colour);
std::string as_dot(const Trace& trace);
Json as_json(const Trace& trace);

}  // namespace memolab::trace
