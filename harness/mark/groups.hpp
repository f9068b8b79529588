// The groups of tests that a score is made of.
#pragma once

#include <array>

#include "harness/judge/run_tests.hpp"

namespace memolab::mark {

enum GroupName { kSmall, kEdges, kLarge };

template <class Item>
using ForEachGroup = std::array<Item, 3>;

inline constexpr ForEachGroup<const char*> kGroupNames{"small", "edges",
                                                       "large"};

using Weights = ForEachGroup<int>;

Weights parse_weights(const std::string& text);  // "25,20,55"; or BadInput.

// They depend on the problem and the effort alone, so all students get the
// same.
struct Group {
  Inputs counted;             // Each is tried, and earns its share.
  Inputs further;             // Full points need these too.
  std::size_t sanitized = 0;  // So many of the counted ones, from the last.
};

ForEachGroup<Group> groups_of(const Problem& problem, judge::Effort effort);

}  // namespace memolab::mark
