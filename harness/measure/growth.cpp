#include "harness/measure/growth.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace memolab::measure {
namespace {

constexpr std::size_t kPointsFitted = 4;
constexpr std::size_t kPointsForShape = 8;

// A power with a fixed cost beside it bends like an exponential, but only until
// it outgrows that cost.
constexpr double kLeastExponentialRise = 20;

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
      points.back().cost > kLeastExponentialRise * points.front().cost;
  keep_last(kPointsFitted);
  Growth growth = least_squares(points, exponential);
  growth.misfit = (exponential ? steep : power).misfit;
  return growth;
}

std::string describe(const Growth& growth) {
  if (growth.is_flat()) return "constant";
  return growth.exponential ? fmt::format("{:.2f}^n", std::exp(growth.slope))
                            : fmt::format("n^{:.2f}", growth.slope);
}

}  // namespace memolab::measure
