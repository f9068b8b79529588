// Fitting how a cost grows with the size of the input.
#pragma once

#include <optional>
#include <string>
#include <vector>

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
  double misfit = 0;  // The sum of the squared errors, in logarithms.

  double log10_cost(double size) const;  // The cost itself may overflow.
  bool is_flat() const { return !exponential && slope < 0.15; }
};

// Takes the shape that the points fit better, and then fits it to the largest
// few, where fixed costs matter least. Needs three points, in order of size.
std::optional<Growth> fit_growth(std::vector<Point> points);

std::string describe(const Growth& growth);  // 1.63^n, n^1.02, constant

}  // namespace memolab::measure
