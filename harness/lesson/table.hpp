// A problem's table, as a real variant fills it.
#pragma once

#include "harness/base/json.hpp"
#include "harness/catalog/problem.hpp"

namespace memolab::lesson {

// See Table in web/types.js. Null if the problem has none to draw.
Json table_of(const Problem& problem);

}  // namespace memolab::lesson
