// What to ask each solver, in pieces that can run side by side.
#pragma once

#include <vector>

#include "harness/check/solver_results.hpp"

namespace memolab::check {

enum class Question { kAnswers, kCounts, kRecurrence };

struct Job {
  SolverResults* results;
  Question question;
  measure::Task task;
  bool is_long = false;
};

// For a full check they come in rounds of nearly equal cost, so that the share
// of the jobs that is done tells the share of the time.
std::vector<Job> jobs_for(std::vector<SolverResults>& solvers,
                          const Options& options);

}  // namespace memolab::check
