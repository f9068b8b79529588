// Java, for the judge.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

const Language& java_language();

}  // namespace memolab::languages
