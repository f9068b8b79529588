// Putting inputs to a solution.
#pragma once

#include "harness/measure/exchange.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::solutions {

struct Answers : measure::Replies<measure::TimedAnswer> {
  std::optional<Finding> finding{};  // Behind the failure.
};

struct Manner {
  BuildKind build = BuildKind::kOptimised;
  Words request{};  // See Solution::run.
  // If it returns false, the answer is not kept and the process is stopped.
  std::function<bool(const measure::TimedAnswer&)> accepts{};
};

Answers ask(const Solution& solution, const measure::Questions& questions,
            const Manner& manner = {});

inline Answers ask_with_witness(const Solution& solution,
                                const measure::Questions& questions) {
  return ask(
      solution, questions,
      {.request = solution.problem.conclusion ? Words{"moves"} : Words{}});
}

}  // namespace memolab::solutions
