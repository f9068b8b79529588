// A problem's table, as a real solution fills it.
#pragma once

#include "harness/base/json.hpp"
#include "harness/lesson/plan.hpp"

namespace memolab::lesson {

// See Table in web/types.js. Null if the problem has none to draw.
Json table_of(const Plan& plan);

}  // namespace memolab::lesson
