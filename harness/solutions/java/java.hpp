// Java, for the judge.
#pragma once

#include "harness/solutions/language.hpp"

namespace memolab::solutions {

const Language& java_language();

}  // namespace memolab::solutions
