// C and C++, for the judge.
#pragma once

#include "harness/judge/language.hpp"

namespace memolab::judge {

const Language& cpp_language();

}  // namespace memolab::judge
