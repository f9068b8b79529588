// Where a series of times moved to a new level and stayed there.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace memolab::history {

inline constexpr std::ptrdiff_t kShortestLevel = 3;
inline constexpr double kSmallestStep = 0.05;

struct Step {
  std::size_t at = 0;  // The first point on the new level.
  double ratio = 1;
  double error = 0;  // As a share of the ratio.
};

// A step needs three points on each side, and must be at least 5% and well
// beyond the series' own scatter.
std::vector<Step> find_steps(const std::vector<double>& seconds);

// What would be a step in the last two points, if the next ones stayed there.
std::optional<Step> unconfirmed_step(std::vector<double> seconds);

// The noise of one point, as a share of its time. Needs two points.
double scatter_of(const std::vector<double>& seconds);

}  // namespace memolab::history
