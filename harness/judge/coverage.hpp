// What the tests of one solution have tried, and what they have left out.
#pragma once

#include "harness/judge/test_plan.hpp"
#include "harness/judge/test_runner.hpp"

namespace memolab::judge {

struct Coverage {
  const TestRunner& runner;
  const TestPlan& plan;
  std::int64_t swept_up = 0;  // How many numbers, from each end.
  std::int64_t swept_down = 0;
  bool is_whole_both_ways = false;

  std::int64_t inputs_tried() const;

  // The smallest input of the domain, or else of the plan, that was not tried.
  std::optional<Input> first_untried() const;

  // For a problem with too many inputs to list: how many of each kind.
  std::string kinds_tried() const;
};

}  // namespace memolab::judge
