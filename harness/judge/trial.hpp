// Which inputs a solution is tried on, and in what order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/judge/examiner.hpp"

namespace memolab::judge {

struct Trial {
  std::optional<Miss> miss;
  bool is_smallest = false;  // Every smaller input was tried too.
  bool exhaustive = false;
  std::vector<std::string> notes;  // What was left out.
};

// Cheap ways to fail come first: small inputs for a wrong answer, a few hard
// ones for a slow one, sanitizers for a stray read. Then everything else.
Trial hold_trial(Examiner& examiner, bool quick, bool has_sanitizers);

}  // namespace memolab::judge
