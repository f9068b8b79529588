// Where a series of times moved to a new level and stayed there.
#pragma once

#include <cstddef>
#include <vector>

namespace memolab::history {

struct Step {
  std::size_t at = 0;  // The first point on the new level.
  double ratio = 1;
};

// A step needs three points on each side, and must be at least 5% and well
// beyond the series' own scatter.
std::vector<Step> find_steps(const std::vector<double>& seconds);

}  // namespace memolab::history
