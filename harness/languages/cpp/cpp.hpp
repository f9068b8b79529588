// C and C++, for the judge.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

const Language& cpp_language();

}  // namespace memolab::languages
