// Something that answers a problem's inputs: one of our variants, or an attempt
// in a learner's file. The jobs can't tell which.
#pragma once

#include <limits>
#include <memory>
#include <optional>

#include "harness/catalog/problem.hpp"
#include "harness/process/verdict.hpp"
#include "harness/solutions/source.hpp"

namespace memolab {

// Of the programs that are made from a solution.
enum class BuildKind { kOptimised, kSanitized, kProbed };

// What a solution can say of a failure, beyond how the process ended.
struct Finding {
  process::Failure failure;
  int line = 0;            // The innermost in its source; 0 if none shows.
  std::string returned{};  // A value of the wrong type.
};

// How long a language is given. These are the times of C++.
struct Allowances {
  Seconds time_limit{2};
  Seconds stage_budget{1};                  // For one short stage of testing.
  Seconds wide_budget = process::kForever;  // For the one with most inputs.
  // So many steps can be counted in about a tenth of a second.
  std::uint64_t counted_steps = 40'000'000;
};

struct Traits {
  std::string name{};
  std::string map{};  // The hash map that it was built with, if chosen.
  std::string language = "C++";
  std::string role{};  // As in cmake/Declare.cmake, or "naive".
  Allowances allowances{};
  std::int64_t largest = std::numeric_limits<std::int64_t>::max();  // Size.
  // Solutions with the same one make the same calls and stores. Empty if it
  // can't count them exactly.
  std::string call_pattern{};
  bool has_benchmark = false;  // It can time itself with Google Benchmark.

  std::string label() const {
    return map.empty() ? name : name + " (" + map + ")";
  }
  bool explodes() const { return role == "naive"; }  // On hard inputs.
  bool takes(const Input& input) const { return input.size <= largest; }
};

class Solution {
 public:
  Solution(const Problem& problem, Source source)
      : problem(problem), source(std::move(source)) {}
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;
  virtual ~Solution() = default;

  // With no words in the command, it answers each line of input as
  // harness/input/wire.hpp says. Words ask for something else, such as sums.
  // Throws CannotWork if it does not start.
  virtual process::Outcome run(process::Command command,
                               BuildKind kind) const = 0;

  virtual std::optional<Finding> finding_in(const process::Outcome& outcome,
                                            BuildKind kind) const = 0;

  // Makes the build that counts and records calls. Throws an Error if it can't.
  virtual void add_probes() const = 0;

  // The same with that map in place of std::unordered_map; it counts
  // allocations and needs no probes. Null if its language has no such map.
  // Throws CannotWork, with the reason, if it can't be built so.
  virtual std::shared_ptr<Solution> on_map(const catalog::Map& /*map*/) const {
    return nullptr;
  }

  const Problem& problem;
  const Source source;
  Traits traits;
  Words notes;
  // Unused code was left out, since it kept the file from compiling.
  bool lost_faulty_code = false;
  std::string lasting_state;  // Where a value may outlive a call.
  bool has_sanitized_build = false;
  std::string why_not_sanitized;  // Empty if it has its language's every check.
};

}  // namespace memolab
