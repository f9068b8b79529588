// What to ask each solver, in pieces that can run side by side.
#pragma once

#include <vector>

#include "harness/check/solver_results.hpp"

namespace memolab::check {

enum class Question { kAnswers, kCounts, kRecurrence };

struct Job {
  SolverResults* results;
  Question question;
  measure::Questions questions;
  bool is_long = false;

  std::string name() const {
    const Solution& solution = *results->solution;
    return catalog::solver_id(solution.problem, solution.traits.name,
                              solution.traits.map, "");
  }
};

// For a full check they come in rounds of nearly equal cost, so that the share
// of the jobs that is done tells the share of the time.
std::vector<Job> jobs_for(std::vector<SolverResults>& solvers,
                          const Options& options);

}  // namespace memolab::check
