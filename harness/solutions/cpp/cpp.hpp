// C and C++, for the judge.
#pragma once

#include "harness/solutions/language.hpp"

namespace memolab::solutions {

const Language& cpp_language();

}  // namespace memolab::solutions
