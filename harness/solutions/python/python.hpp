// Python 3, for the judge.
#pragma once

#include "harness/solutions/language.hpp"

namespace memolab::solutions {

const Language& python_language();

}  // namespace memolab::solutions
