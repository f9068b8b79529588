// From noisy pairs of times to a ratio that can be acted on.
#pragma once

#include <limits>
#include <string>
#include <vector>

namespace memolab::tracking {

// Head's time over base's.
struct Estimate {
  double ratio = 1;
  double low = 0;
  double high = std::numeric_limits<double>::infinity();
};

// The Hodges-Lehmann estimate, with the interval of Wilcoxon's
// signed-rank test. It assumes only that noise hits both sides alike, and
// misses the true ratio with probability `risk` at most.
Estimate paired_estimate(const std::vector<double>& base,
                         const std::vector<double>& head, double risk);

// Between two runs the machine itself may have changed speed, which no number
// of samples within them can reveal. The interval allows this much for that.
inline constexpr double kDrift = 0.25;
Estimate unpaired_estimate(const std::vector<double>& base,
                           const std::vector<double>& head);

enum class ChangeStatus {
  kSlower,
  kFaster,
  kSame,
  kInconclusive,
  kAdded,
  kRemoved,
  kFailed,
  kChangedWorkload,
  kNotComparable,
};

std::string name_of(ChangeStatus status);

// Slower: the ratio is beyond the threshold, and the whole interval beyond half
// of it. Same: the whole interval is within the threshold.
ChangeStatus status_of(const Estimate& estimate, double threshold);

}  // namespace memolab::tracking
