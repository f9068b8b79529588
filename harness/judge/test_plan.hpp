// Which inputs a solution is tried on.
#pragma once

#include <vector>

#include "harness/catalog/inputs.hpp"

namespace memolab::judge {

// A problem lists its most telling edges first.
inline constexpr std::size_t kEdgesAlwaysTried = 100;

struct TestPlan {
  Domain domain;
  std::vector<Inputs> small{};  // Sorted, and then in other orders.
  Inputs hard{};
  Inputs edges{};
  Inputs sanitized{};
  Inputs wide{};  // Smallest first. All of the domain, if it is listed.
};

// Only inputs within the judge's limits.
const TestPlan& test_plan_of(const Problem& problem);

// One of two halves of the inputs, in rounds that each take one of every size.
Inputs size_by_size(Inputs inputs, bool first_half);

}  // namespace memolab::judge
