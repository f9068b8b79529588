// The tree of naive calls beside that of a memo.
#pragma once

#include "harness/base/json.hpp"
#include "harness/lesson/plan.hpp"

namespace memolab::lesson {

// See TreePair in web/types.js. Empty if no small input shows a repeat.
Json trees_of(const Plan& plan);

}  // namespace memolab::lesson
