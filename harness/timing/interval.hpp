// From noisy pairs of times to a ratio that can be acted on.
#pragma once

#include <limits>
#include <string>
#include <vector>

#include "harness/base/json.hpp"

namespace memolab::timing {

using Samples = std::vector<double>;  // Seconds, one a round.

// One time over its base's, and the interval that holds the true ratio.
struct Ratio {
  double value = 1;
  double low = 0;
  double high = std::numeric_limits<double>::infinity();

  Ratio inverse() const { return {1 / value, 1 / high, 1 / low}; }
  // How far the interval reaches, as a share: 0.03 is ±3%.
  double doubt() const { return std::max(high / value, value / low) - 1; }
};

// Of the rounds that both took part in: the Hodges-Lehmann estimate, with the
// interval of Wilcoxon's signed-rank test. It assumes only that noise hits both
// sides alike, and misses the true ratio with probability `risk` at most.
Ratio paired_ratio(const Samples& base, const Samples& other, double risk);

// The same at 95%. Under six rounds are too few for ranks, so their noise is
// assumed.
Ratio ratio_of(const Samples& base, const Samples& other);

// Times that were not taken in turns may have met the machine at another speed,
// which no number of samples can reveal. The interval allows this much for
// that.
inline constexpr double kDrift = 0.25;

Ratio unpaired_ratio(const Samples& base, const Samples& other);

// Of ratios that were measured apart. Needs at least one.
Ratio geometric_mean(const std::vector<Ratio>& ratios);

enum class Relation { kSlower, kFaster, kTie, kUnsettled };

// Less than this is no reason to choose one thing over another.
inline constexpr double kClose = 0.07;

// Slower: the ratio is beyond the margin, and the whole interval beyond half of
// it. A tie: the whole interval is within the margin.
Relation relation_of(const Ratio& ratio, double margin = kClose);

std::string ratio_text(const Ratio& ratio);     // 2.6× ±3%
std::string relation_text(const Ratio& ratio);  // 2.6× ±3% faster, a tie
Json against_json(const std::string& base, const Ratio& ratio);

}  // namespace memolab::timing
