// Why a solution ran out of time, memory or stack, in brief.
#pragma once

#include "harness/cause/cause.hpp"

namespace memolab::cause {

struct Reason {
  std::string cause{};    // Its name; empty if the failure is of another kind.
  std::string summary{};  // A sentence or two.
  Words sentences{};
};

Trouble trouble_in(const process::Failure& failure,
                   const process::Outcome& outcome);

Reason reason_for(const Solution& solution, const process::Limits& limits,
                  const Input& input, Trouble trouble);

}  // namespace memolab::cause
