#include "harness/measure/growth.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace memolab::measure {
namespace {

constexpr std::size_t kPointsFitted = 4;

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
  return {exponential, slope, (y - slope * x) / n};
}

}  // namespace

double Growth::log10_cost(double size) const {
  return (offset + slope * axis(exponential, size)) / std::numbers::ln10;
}

std::optional<Growth> fit_growth(Game game, std::vector<Point> points) {
  std::erase_if(points,
                [](Point point) { return point.size <= 0 || point.cost <= 0; });
  if (points.size() < 3) return std::nullopt;
  if (points.size() > kPointsFitted)
    points.erase(points.begin(), points.end() - kPointsFitted);
  if (points.front().size >= points.back().size) return std::nullopt;
  const Growth power = least_squares(points, false);
  // Nothing polynomial here comes near the cube.
  return game == Game::kCanIWin || power.slope > 3 ? least_squares(points, true)
                                                   : power;
}

std::string describe(Game game, const Growth& growth) {
  if (growth.is_flat()) return "constant";
  if (!growth.exponential) return fmt::format("n^{:.2f}", growth.slope);
  return fmt::format("×{:.2f} a {}", std::exp(growth.slope),
                     game == Game::kNim ? "stone" : "number");
}

}  // namespace memolab::measure
