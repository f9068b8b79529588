// Measuring a learner's solution on growing inputs, beside our variants.
#pragma once

#include "harness/measure/replies.hpp"
#include "harness/trace/repeats.hpp"

namespace memolab::cause {

using solutions::Function;
using solutions::Profile;
using trace::Repeats;

// What is known on one input. A count of ours is 0 if it is not.
struct Sample {
  Input input;
  Profile profile{};
  Function own{};     // The recursive function's counts.
  Repeats repeats{};  // If its calls were recorded.
  std::uint64_t memo_calls = 0, naive_calls = 0;
  std::uint64_t subproblems = 0;  // That exist: the cells of our table.
};

struct Evidence {
  Input target;                // What the series leads up to.
  std::string why_unprobed{};  // Empty if calls could be counted.
  Function function{};         // The recursive one; no name if there is none.

  std::vector<Sample> series{};    // Smallest first, from one process.
  std::optional<Sample> shown{};   // From a fresh one, with its calls recorded.
  std::optional<Sample> second{};  // The same, on an input of another kind.
  bool keeps_state = false;        // So the series' counts are too low.

  Inputs timed{};  // From the unprobed solution.
  std::vector<measure::TimedAnswer> times{};
  // Each from a fresh process, if memory is in question.
  std::vector<std::pair<Input, Bytes>> peaks{};

  std::optional<Seconds> time_of(const Input& input) const;
};

// Returns why it can't be probed, or nothing.
std::string try_to_add_probes(const Solution& solution);

// Takes about three seconds at most.
Evidence gather(const Solution& solution, const std::string& why_unprobed,
                const process::Limits& limits, const Input& target,
                bool is_about_memory);

// In a fresh process. Nothing if it does not finish within the budget.
std::optional<Sample> sample_on(const Solution& solution,
                                const process::Limits& limits, int line,
                                const Input& input, Seconds budget);

}  // namespace memolab::cause
