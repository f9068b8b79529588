// The stage of testing that looks for stray reads and overflows.
#pragma once

#include "harness/judge/test_runner.hpp"

namespace memolab::judge {

struct Sanitizing {
  bool was_whole = false;  // AddressSanitizer ran.
  std::optional<FailedCase> failed{};
  Words notes{};
};

Sanitizing test_with_sanitizers(TestRunner& runner, const Inputs& inputs,
                                Seconds budget);

}  // namespace memolab::judge
