// What can be counted instead of timed.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/measure/exchange.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::tracking {

// By name: calls, memo_hits, states, allocations, peak_bytes, instructions.
using CountsByName = std::map<std::string, std::uint64_t>;

struct CountChange {
  std::string count;
  std::uint64_t before = 0;
  std::uint64_t after = 0;
};

// A solver of some build, and the input to measure it on.
struct Task {
  std::string solver;
  Input input;
  measure::Build build = measure::this_build();

  std::shared_ptr<const Solution> solution(const Words& wrapper = {}) const {
    return solutions::solution_of(
        solver, {.one_thread = true, .build = build, .wrapper = wrapper});
  }
  measure::Questions questions() const {
    return {{input}, process::judge_limits(Seconds(10), kGiB)};
  }
};

CountsByName by_name(const measure::Counts& counts);

// Instructions are left out if Callgrind is missing or can't run this build.
measure::Replies<CountsByName> take_counts(const Task& task,
                                           bool with_instructions);

std::string valgrind_version();  // Empty if it is not installed.

// The counts in both that differ; instructions, by more than their noise.
std::vector<CountChange> count_changes(const CountsByName& before,
                                       const CountsByName& after);

std::string describe(
    const std::vector<CountChange>& moved);  // calls 10 → 12 (+20%)
Json as_json(const std::vector<CountChange>& moved);

}  // namespace memolab::tracking
