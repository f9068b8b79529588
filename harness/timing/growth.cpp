#include "harness/timing/growth.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace memolab::timing {
namespace {

constexpr std::size_t kPointsFitted = 4;
constexpr std::size_t kPointsForShape = 8;

// A power with a fixed cost beside it bends like an exponential, but only until
// it outgrows that cost.
constexpr double kLeastExponentialRise = 20;

// And by its last step, it must have left a cube behind.
constexpr double kLeastExponentialPower = 3.3;
// Over a short range a very high power fits an exponential about as well, and
// extrapolates wrongly. So it has to fit several times better.
constexpr double kHighPower = 6, kMarginForHighPower = 4;

double axis(bool exponential, double size) {
  return exponential ? size : std::log(size);
}

Growth least_squares(const std::vector<Point>& points, bool exponential) {
  double x = 0, y = 0, xx = 0, xy = 0;
  for (const Point& point : points) {
    const double along = axis(exponential, point.size);
    x += along;
    y += std::log(point.cost);
    xx += along * along;
    xy += along * std::log(point.cost);
  }
  const auto n = static_cast<double>(points.size());
  const double slope = (n * xy - x * y) / (n * xx - x * x);
  Growth growth{exponential, slope, (y - slope * x) / n};
  for (const Point& point : points) {
    growth.misfit +=
        std::pow(growth.log10_cost(point.size) - std::log10(point.cost), 2);
  }
  return growth;
}

double power_between(Point smaller, Point larger) {
  return std::log(larger.cost / smaller.cost) /
         std::log(larger.size / smaller.size);
}

// The nearest that is a tenth of its size, or else the smallest.
Point well_before(const std::vector<Point>& points, Point later) {
  Point found = points.front();
  for (const Point& point : points) {
    if (10 * point.size <= later.size) found = point;
  }
  return found;
}

// Whether the costs keep in step with `shape` over a hundredfold range, which
// it takes to tell a logarithm from a constant.
bool fits(const std::vector<Point>& points, double (*shape)(double)) {
  constexpr double kInStep = 1.15;
  const Point first = well_before(points, well_before(points, points.back()));
  if (100 * first.size > points.back().size) return false;
  std::vector<double> factors;
  for (const Point& point : points) {
    if (point.size >= first.size)
      factors.push_back(point.cost / shape(point.size));
  }
  const auto [least, most] =
      std::minmax_element(factors.begin(), factors.end());
  return *most < kInStep * *least;
}

}  // namespace

double Growth::log10_cost(double size) const {
  return (offset + slope * axis(exponential, size)) / std::numbers::ln10;
}

std::optional<Growth> fit_growth(std::vector<Point> points) {
  std::erase_if(points,
                [](Point point) { return point.size <= 0 || point.cost <= 0; });
  const auto keep_last = [&](std::size_t count) {
    if (points.size() > count)
      points.erase(points.begin(), points.end() - count);
  };
  keep_last(kPointsForShape);
  if (points.size() < 3 || points.front().size >= points.back().size)
    return std::nullopt;
  const Growth power = least_squares(points, false);
  const Growth steep = least_squares(points, true);
  const double margin = power.slope > kHighPower ? kMarginForHighPower : 1;
  const bool exponential =
      steep.misfit < margin * power.misfit &&
      power_between(points.end()[-2], points.back()) > kLeastExponentialPower &&
      points.back().cost > kLeastExponentialRise * points.front().cost;
  keep_last(kPointsFitted);
  Growth growth = least_squares(points, exponential);
  growth.misfit = (exponential ? steep : power).misfit;
  return growth;
}

std::string name_of(Class growth) {
  constexpr std::array kNames{"1",           "log n",  "sqrt n", "n",
                              "n log n",     "n^2",    "n^3",    "n^4",
                              "exponential", "unknown"};
  return kNames.at(static_cast<std::size_t>(growth));
}

Class class_of(std::vector<Point> points, Costs costs) {
  using enum Class;
  // A table that doubles is up to twice too large, which over a tenfold range
  // moves the power by this much.
  constexpr double kLeeway = 0.3;
  if (points.size() < 3) return kUnknown;
  std::erase_if(points,
                [](Point point) { return point.size <= 1 || point.cost <= 0; });
  if (points.size() < 3) return points.empty() ? kConstant : kUnknown;
  const std::optional<Growth> fit = fit_growth(points);
  if (fit && fit->exponential) return kExponential;
  const Point last = points.back();
  Point middle = well_before(points, last);
  // A time can be twice too large as well, so it needs a hundredfold range.
  if (costs == Costs::kTimed) middle = well_before(points, middle);
  if (last.size < 2 * middle.size) return kUnknown;
  const double power = power_between(middle, last);
  if (costs == Costs::kCounted) {
    if (fits(points, [](double n) { return std::log(n); })) return kLog;
    if (fits(points, [](double n) { return std::sqrt(n); })) return kRoot;
    if (fits(points, [](double n) { return n * std::log(n); }))
      return kLinearLog;
  }
  constexpr std::array kPowers{kConstant, kLinear, kSquare, kCube, kFourth};
  for (std::size_t whole = 0; whole < kPowers.size(); ++whole) {
    if (std::abs(power - static_cast<double>(whole)) < kLeeway)
      return kPowers.at(whole);
  }
  return kUnknown;
}

Class claimed_class(const std::string& text) {
  using enum Class;
  std::string claim;
  if (!RE2::PartialMatch(text, R"(O\(([^)]*)\))", &claim)) return kUnknown;
  for (const auto& [pattern, growth] : {std::pair{R"(\^n|n!)", kExponential},
                                        {R"(n\^4)", kFourth},
                                        {R"(n\^3)", kCube},
                                        {R"(n\^2)", kSquare},
                                        {R"(n\^)", kUnknown},
                                        {"n log n", kLinearLog},
                                        {"sqrt n", kRoot},
                                        {"log n", kLog},
                                        {R"(\bn\b)", kLinear}}) {
    if (RE2::PartialMatch(claim, pattern)) return growth;
  }
  return kConstant;
}

}  // namespace memolab::timing
