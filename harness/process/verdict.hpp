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

// A judge's limits on one answer: these two, and what follows from them.
Limits judge_limits(Seconds time = Seconds(2), Bytes memory = 256 * kMiB);

}  // namespace memolab::process
