// A step's source, and what the comment at its top says.
#pragma once

#include "harness/base/json.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::lesson {

// See Variant in pages/web/code.js.
Json code_of(const Solution& solution);

}  // namespace memolab::lesson
