// Python 3, for the judge.
#pragma once

#include "harness/judge/language.hpp"

namespace memolab::judge {

const Language& python_language();

}  // namespace memolab::judge
