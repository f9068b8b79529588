// Fitting how a cost grows with the size of the input.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace memolab::timing {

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
};

// Takes the shape that the points fit better, and then fits it to the largest
// few, where fixed costs matter least. Needs three points, in order of size.
std::optional<Growth> fit_growth(std::vector<Point> points);

enum class Class {
  kConstant,
  kLog,
  kRoot,
  kLinear,
  kLinearLog,
  kSquare,
  kCube,
  kFourth,
  kExponential,  // Or faster, as n! is.
  kUnknown
};

std::string name_of(Class growth);  // n log n

// Counts repeat exactly. Times are too noisy to show a logarithm or a root.
enum class Costs { kCounted, kTimed };

// Of points in order of size.
Class class_of(std::vector<Point> points, Costs costs);

// Of the first O(…) in the text, with every letter but n as a constant.
Class claimed_class(const std::string& text);

}  // namespace memolab::timing
