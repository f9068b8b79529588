// What recorded calls say about work that is done again.
#pragma once

#include <set>

#include "harness/solutions/calls.hpp"
#include "harness/trace/tree.hpp"

namespace memolab::trace {

// Calls are set side by side by their arguments. That means nothing unless the
// arguments name the subproblem: the position may be in a member.
// Only calls under one outermost call are compared.
struct Repeats {
  // Equal arguments always gave equal results by way of the same further calls.
  // In backtracking they don't, since what is undone steers the search.
  bool arguments_name_it = false;
  bool changes_a_list = false;  // In the key, and not by taking items off it.
  bool has_plain_arguments = true;  // None is a list or the like.

  Words key{};                 // The parameters that vary,
  std::uint64_t key_bits = 0;  // and their places.
  std::uint64_t keys = 0;      // How many different ones it met.

  std::uint64_t solved = 0, distinct = 0;  // Of the calls that made calls.
  std::uint64_t hits = 0;     // Answered at once, after being solved before.
  std::string most_solved{};  // wins(used = 510, left = 4)
  std::uint64_t times = 0;
  std::set<std::string> results_solved_again{}, results_remembered{};

  // A parameter that only shifts the result by its own value.
  std::string carried{};
  std::uint64_t keys_without_carried = 0;

  double factor() const {  // How often a subproblem is solved, on average.
    return static_cast<double>(solved) /
           static_cast<double>(std::max<std::uint64_t>(distinct, 1));
  }
};

Repeats repeats_in(const solutions::Profile& profile, int line);

// The first calls, each named by the arguments that vary.
Tree tree_by_arguments(const solutions::Profile& profile, int line,
                       std::size_t most_calls);

// What is left of a whole tree if no position is worked out twice.
Tree with_a_memo(const Tree& tree);

}  // namespace memolab::trace
