// When the paired times of two sides show a change, and when they show none.
#pragma once

#include "harness/timing/rounds.hpp"

namespace memolab::tracking {

// The first four are timing::Relation's.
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
ChangeStatus status_of(const timing::Ratio& ratio, double threshold);

struct Decision {
  timing::Ratio ratio;
  ChangeStatus status = ChangeStatus::kInconclusive;
};

// The risk of a false alarm is shared out among all the benchmarks.
struct Rule {
  std::size_t benchmarks = 1;
  double threshold = 0;

  Decision decide(const timing::Samples& base,
                  const timing::Samples& head) const;
  timing::Contest contest(timing::Contender base, timing::Contender head) const;
};

}  // namespace memolab::tracking
