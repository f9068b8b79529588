// Fitting how a cost grows with the size of the input.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/input/game.hpp"

namespace memolab::measure {

struct Point {
  double size = 0;
  double cost = 0;
};

// cost = e^offset * e^(slope * size), or, if not exponential, * size^slope.
struct Growth {
  bool exponential = false;
  double slope = 0;
  double offset = 0;

  double log10_cost(double size) const;  // The cost itself may overflow.
  bool is_flat() const { return !exponential && slope < 0.15; }
};

// Fits the largest few points, where fixed costs matter least. Can I Win is
// always fitted as exponential: over its short range a high power fits as well
// and extrapolates wrongly. Needs three points, in order of size.
std::optional<Growth> fit_growth(Game game, std::vector<Point> points);

// "×1.63 a stone", "n^1.02", "constant".
std::string describe(Game game, const Growth& growth);

}  // namespace memolab::measure
