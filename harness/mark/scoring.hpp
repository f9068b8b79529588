// Running a solution on each group of tests, and what that earns.
#pragma once

#include "harness/judge/judge.hpp"
#include "harness/mark/groups.hpp"

namespace memolab::mark {

// A group with any failure earns at most this share of its points.
inline constexpr double kCeilingOfAFaultyGroup = 0.75;

// All that a score depends on, but for the solution and the tools.
struct Scheme {
  judge::Options judging;  // It names the problem.
  Weights weights{};

  const Problem& problem() const { return *judging.settings.problem; }
  int most() const {
    return weights[kSmall] + weights[kEdges] + weights[kLarge];
  }
};

struct GroupScore {
  int points = 0;
  std::string outcome = "Not tried.";
};

using Scores = ForEachGroup<GroupScore>;

// The share of the inputs that were answered right, without those of one
// answer: whichever gives the least. So always saying the same earns nothing.
double share_earned(const Values& expected, const std::vector<bool>& is_right);

// Also gives the judgement its verdict: a fault comes before slowness.
Scores score(const Solution& solution, const Scheme& scheme,
             judge::Judgement& judgement);

}  // namespace memolab::mark
