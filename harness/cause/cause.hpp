// From the measurements to the first thing to mend.
//
//   time = subproblems × repeats of each × cost of a call
//
// Each cause of running out of time blames one of those factors.
#pragma once

#include "harness/cause/evidence.hpp"

namespace memolab::cause {

enum class Cause {
  kRepeatsWork,
  kWideKey,
  kCostlyCalls,
  kDeepRecursion,
  kLargeTable,
  kTooManySteps,
  kNone,
  kUnknown
};

// What it is short of, and where.
struct Trouble {
  enum Kind { kNone, kTime, kStack, kMemory, kMemoryLeftOver };

  Kind kind = kNone;
  Input input{};
};

std::string name_of(Cause cause);  // repeats_work

// A wrong cause is worse than kUnknown, so each needs evidence of its own.
Cause cause_of(const Evidence& evidence, const Trouble& trouble);

// One on which it works out more than the problem has subproblems; or null.
const Sample* beyond_our_table(const Evidence& evidence);

// One on which an argument that carries the answer widens the key; or null.
const Sample* with_wide_key(const Evidence& evidence);

}  // namespace memolab::cause
