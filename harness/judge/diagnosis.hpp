// Finding out why a solution missed, by running it again.
#pragma once

#include <string>
#include <vector>

#include "harness/judge/trial.hpp"

namespace memolab::judge {

struct Diagnosis {
  process::Verdict verdict = process::Verdict::kRE;
  std::string detail;
  int line = 0;
  std::vector<Input> after;  // Earlier inputs without which it does not fail.
};

Diagnosis diagnose(Examiner& examiner, const Miss& miss, bool is_smallest,
                   bool has_sanitizers);

}  // namespace memolab::judge
