// Python 3, for the judge.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

const Language& python_language();

}  // namespace memolab::languages
