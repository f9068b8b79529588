// From the measurements to the first thing to mend.
#pragma once

#include "harness/cause/evidence.hpp"

namespace memolab::cause {

enum class Cause {
  kRepeatsWork,
  kCostlyCalls,
  kDeepRecursion,
  kLargeTable,
  kTooManySteps,
  kNone,
  kUnknown
};

// What it is short of on its hardest input.
enum class Trouble { kNone, kTime, kStack, kMemory };

std::string name_of(Cause cause);  // repeats_work

// A wrong cause is worse than kUnknown, so each needs evidence of its own.
Cause cause_of(const Evidence& evidence, Trouble trouble);

// Whether the sample proves that some subproblem is solved more than once.
bool shows_repeats(const Sample& sample);

// The one with the most calls, of those on which ours were counted too.
const Sample* largest_sample(const Evidence& evidence);

}  // namespace memolab::cause
