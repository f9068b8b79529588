// What recorded calls say about work that is done again.
#pragma once

#include <set>

#include "harness/solutions/calls.hpp"
#include "harness/trace/tree.hpp"

namespace memolab::trace {

// Calls are set side by side by their arguments. That means nothing unless the
// arguments name the subproblem: the position may be in a member.
struct Repeats {
  // Equal arguments always gave equal results, and not all results were equal.
  bool arguments_name_it = false;
  std::uint64_t solved = 0, distinct = 0;  // Of the calls that made calls.
  std::uint64_t hits = 0;     // Answered at once, after being solved before.
  std::string most_solved{};  // wins(used = 510, left = 4)
  std::uint64_t times = 0;
  std::set<std::string> results_solved_again{}, results_remembered{};

  bool are_many() const {
    return arguments_name_it && 20 * solved > 23 * distinct + 200;
  }
};

Repeats repeats_in(const solutions::Profile& profile, int line);

// The first calls, each named by the arguments that vary.
Tree tree_by_arguments(const solutions::Profile& profile, int line,
                       std::size_t most_calls);

}  // namespace memolab::trace
