// Java, for the judge.
#pragma once

#include "harness/judge/language.hpp"

namespace memolab::judge {

const Language& java_language();

}  // namespace memolab::judge
