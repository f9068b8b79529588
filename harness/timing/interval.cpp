#include "harness/timing/interval.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/math/distributions/normal.hpp>
#include <cmath>
#include <map>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace memolab::timing {
namespace {

// Past this many pairs the exact table is slow to make, and the normal curve is
// as good. Its tails are a little heavier, so it errs towards a wider interval.
constexpr std::size_t kMostExact = 120;

// How many of the pairwise means lie outside the interval, at each end; -1 if
// so few pairs can't give one.
std::ptrdiff_t means_outside(std::size_t pairs, double risk) {
  if (pairs > kMostExact) {
    const auto n = static_cast<double>(pairs);
    const boost::math::normal sum_of_ranks(
        n * (n + 1) / 4, std::sqrt(n * (n + 1) * (2 * n + 1) / 24));
    return static_cast<std::ptrdiff_t>(quantile(sum_of_ranks, risk / 2) - 0.5);
  }
  static thread_local std::map<std::size_t, std::vector<double>> known;
  // The chance of each sum of ranks, if every sign is a toss of a coin.
  std::vector<double>& chance = known[pairs];
  if (chance.empty()) {
    chance.resize(pairs * (pairs + 1) / 4 + 1);
    chance[0] = std::exp2(-static_cast<double>(pairs));
    for (std::size_t rank = 1; rank <= pairs; ++rank) {
      for (std::size_t sum = chance.size() - 1; sum >= rank; --sum)
        chance[sum] += chance[sum - rank];
    }
  }
  std::ptrdiff_t outside = -1;
  for (double tail = chance[0]; tail <= risk / 2;
       tail += chance.at(outside + 1))
    ++outside;
  return outside;
}

// Of the means of every two sorted values, each with itself too, the one with
// `rank` below it. There are too many to list, so it is found by bisection.
double pairwise_mean(const std::vector<double>& sorted, std::ptrdiff_t rank) {
  double low = sorted.front(), high = sorted.back();
  while (high - low > 1e-13) {
    const double middle = (low + high) / 2;
    std::ptrdiff_t at_most = 0;
    for (auto left = sorted.begin(), end = sorted.end(); left < end; ++left) {
      while (left<end&& * left + end[-1]> 2 * middle) --end;
      at_most += end - left;
    }
    (at_most > rank ? high : low) = middle;
  }
  return high;
}

std::vector<double> log_ratios(const Samples& base, const Samples& other) {
  std::vector<double> logs;
  for (std::size_t i = 0; i < std::min(base.size(), other.size()); ++i)
    logs.push_back(std::log(other[i] / base[i]));
  return logs;
}

}  // namespace

Ratio paired_ratio(const Samples& base, const Samples& other, double risk) {
  std::vector<double> logs = log_ratios(base, other);
  std::sort(logs.begin(), logs.end());
  const std::ptrdiff_t last = std::ssize(logs) * (std::ssize(logs) + 1) / 2 - 1;
  const double ratio = std::exp(
      (pairwise_mean(logs, last / 2) + pairwise_mean(logs, last - last / 2)) /
      2);
  const std::ptrdiff_t outside = means_outside(logs.size(), risk);
  if (outside < 0) return {ratio};
  return {ratio, std::exp(pairwise_mean(logs, outside)),
          std::exp(pairwise_mean(logs, last - outside))};
}

Ratio ratio_of(const Samples& base, const Samples& other) {
  // The standard deviation of one pair's ratio on a noisy virtual machine.
  constexpr double kAssumedNoise = 0.15;
  const Ratio ratio = paired_ratio(base, other, 0.05);
  if (ratio.low > 0) return ratio;
  const std::vector<double> logs = log_ratios(base, other);
  const auto count = static_cast<double>(logs.size());
  // More than two deviations for the fewest: one pair can be off twofold, if
  // the machine changed its speed in the middle of it.
  const double reach =
      std::exp((2 + 2.6 / count / count) *
               std::max(kAssumedNoise, deviation(logs)) / std::sqrt(count));
  return {ratio.value, ratio.value / reach, ratio.value * reach};
}

Ratio unpaired_ratio(const Samples& base, const Samples& other) {
  const double ratio = median(other) / median(base);
  if (std::min(base.size(), other.size()) < 2) return {ratio};
  const auto [base_least, base_most] =
      std::minmax_element(base.begin(), base.end());
  const auto [least, most] = std::minmax_element(other.begin(), other.end());
  return {ratio, *least / *base_most / (1 + kDrift),
          *most / *base_least * (1 + kDrift)};
}

Ratio geometric_mean(const std::vector<Ratio>& ratios) {
  double centre = 0, below = 0, above = 0;
  for (const Ratio& ratio : ratios) {
    centre += std::log(ratio.value);
    below = std::hypot(below, std::log(ratio.value / ratio.low));
    above = std::hypot(above, std::log(ratio.high / ratio.value));
  }
  const auto count = static_cast<double>(ratios.size());
  return {std::exp(centre / count), std::exp((centre - below) / count),
          std::exp((centre + above) / count)};
}

Relation relation_of(const Ratio& ratio, double margin) {
  const double whole = 1 + margin, half = 1 + margin / 2;
  if (ratio.value > whole && ratio.low > half) return Relation::kSlower;
  if (ratio.value < 1 / whole && ratio.high < 1 / half)
    return Relation::kFaster;
  if (ratio.low > 1 / whole && ratio.high < whole) return Relation::kTie;
  return Relation::kUnsettled;
}

std::string ratio_text(const Ratio& ratio) {
  // Beyond this, ± would hide that the interval is longer upwards.
  constexpr double kNarrow = 0.25;
  const double doubt = ratio.doubt();
  if (doubt < kNarrow) {
    return fmt::format("{} ±{:.0f}%", format_ratio(ratio.value, doubt),
                       std::ceil(100 * doubt));
  }
  const auto rough = [](double figure) { return format_ratio(figure, 0.099); };
  if (std::isinf(ratio.high))
    return ratio.low > 0 ? "over " + rough(ratio.low) : rough(ratio.value);
  if (ratio.low <= 0) return "under " + rough(ratio.high);
  const std::string range = rough(ratio.low) + "–" + rough(ratio.high);
  return fmt::format("{} ({})", rough(ratio.value),
                     replace_all(range, "×", ""));
}

std::string relation_text(const Ratio& ratio) {
  switch (relation_of(ratio)) {
    case Relation::kSlower:
      return ratio_text(ratio) + " slower";
    case Relation::kFaster:
      return ratio_text(ratio.inverse()) + " faster";
    case Relation::kTie:
      return "a tie";
    case Relation::kUnsettled:
      break;
  }
  return "not settled";
}

Json against_json(const std::string& base, const Ratio& ratio) {
  const Relation relation = relation_of(ratio);
  return {{"name", base},
          {"ratio", ratio.value},
          {"interval",
           {ratio.low, std::isinf(ratio.high) ? Json() : Json(ratio.high)}},
          {"tie", relation == Relation::kTie},
          {"settled", relation != Relation::kUnsettled}};
}

}  // namespace memolab::timing
