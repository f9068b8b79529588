// The end of a child process, in a judge's terms.
#pragma once

#include <string>

#include "harness/process/runner.hpp"

namespace memolab::process {

// JE: the judge could not judge, through no fault in the code.
enum class Verdict { kAC, kWA, kTLE, kMLE, kRE, kCE, kJE };

std::string name_of(Verdict verdict);

struct Failure {
  Verdict verdict = Verdict::kRE;
  std::string cause;
};

// Why a child that owed an answer gave none.
Failure failure_of(const Outcome& outcome, const Limits& limits);

// Of time, memory or stack, which is no fault in its logic.
bool ran_out(const Failure& failure, const Outcome& outcome);

// A judge's limits on one answer: these two, and what follows from them.
Limits judge_limits(Seconds time = Seconds(2), Bytes memory = 256 * kMiB);

// Sanitizers and probes cost time, memory and stack that are not the solution's
// doing.
Limits with_allowance(Limits limits);

}  // namespace memolab::process
