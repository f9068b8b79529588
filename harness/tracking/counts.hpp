// What can be counted instead of timed.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/measure/workers.hpp"

namespace memolab::tracking {

// By name: calls, memo_hits, states, allocations, peak_bytes, instructions.
using CountsByName = std::map<std::string, std::uint64_t>;

struct CountChange {
  std::string count;
  std::uint64_t before = 0;
  std::uint64_t after = 0;
};

measure::Task task_for(const measure::Build& build,
                       const measure::Tracked& tracked);

CountsByName by_name(const measure::Counts& counts);

// Instructions are left out if Callgrind is missing or can't run this build.
measure::Replies<CountsByName> take_counts(const measure::Task& task,
                                           bool with_instructions);

std::string valgrind_version();  // Empty if it is not installed.

// The counts in both that differ; instructions, by more than their noise.
std::vector<CountChange> count_changes(const CountsByName& before,
                                       const CountsByName& after);

std::string describe(
    const std::vector<CountChange>& moved);  // calls 10 → 12 (+20%)
Json as_json(const std::vector<CountChange>& moved);

}  // namespace memolab::tracking
