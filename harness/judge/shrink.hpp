// Making a wrong answer's input small enough to follow by hand.
#pragma once

#include "harness/judge/test_runner.hpp"

namespace memolab::judge {

// Simplifies the input, within the judge's limits, for as long as a fresh
// process still gets it wrong and the budget lasts. Other failures stay as they
// are, and so do those of a problem whose inputs are all tried in order.
FailedCase shrunk(TestRunner& runner, FailedCase failed, Seconds budget);

}  // namespace memolab::judge
