// Why a solution ran out of time, memory or stack, in brief.
#pragma once

#include "harness/cause/cause.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::cause {

struct Reason {
  std::string cause{};    // Its name; empty if the failure is of another kind.
  std::string summary{};  // A sentence or two.
  Words sentences{};
};

// Memory that it does not need in a fresh process was left over from other
// calls.
Trouble trouble_in(const Solution& solution, const process::Limits& limits,
                   const Input& input, const process::Failure& failure,
                   const process::Outcome& outcome);

Reason reason_for(const Solution& solution, const process::Limits& limits,
                  const Trouble& trouble);

}  // namespace memolab::cause
