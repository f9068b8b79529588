// Summaries of samples that a few outliers can't move.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace memolab {

// Needs at least one sample.
inline double median(std::vector<double> samples) {
  const auto middle = samples.begin() + std::ssize(samples) / 2;
  std::nth_element(samples.begin(), middle, samples.end());
  if (samples.size() % 2 == 1) return *middle;
  return (*middle + *std::max_element(samples.begin(), middle)) / 2;
}

// The median absolute deviation, scaled to equal the standard deviation when
// the samples are normal.
inline double deviation(std::vector<double> samples) {
  const double centre = median(samples);
  for (double& sample : samples) sample = std::abs(sample - centre);
  return 1.4826 * median(samples);
}

// Assumed of fewer than three samples, which can't show their own.
inline constexpr double kUnknownSpread = 0.25;

// The standard error of the median of some times, as a share of it.
inline double relative_error(const std::vector<double>& samples) {
  if (samples.size() < 3) return kUnknownSpread;
  return 1.25 * deviation(samples) / median(samples) /
         std::sqrt(samples.size());
}

// Whether one's times, or their median, lie well clear of the other's.
inline bool differ_beyond_noise(const std::vector<double>& one,
                                const std::vector<double>& other) {
  // A few samples can agree by luck, so the gap must also be worth naming.
  constexpr double kSmallestGap = 0.05;
  const auto lies_below = [](const auto& low, const auto& high) {
    return std::min(low.size(), high.size()) >= 3 &&
           1.1 * *std::max_element(low.begin(), low.end()) <
               *std::min_element(high.begin(), high.end());
  };
  return lies_below(one, other) || lies_below(other, one) ||
         std::abs(std::log(median(one) / median(other))) >
             std::max(kSmallestGap, 3 * std::hypot(relative_error(one),
                                                   relative_error(other)));
}

}  // namespace memolab
