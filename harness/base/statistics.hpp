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

}  // namespace memolab
