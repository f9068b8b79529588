// A solution's own modules.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

// Adds the files, beside the source or below it, that it imports, however
// indirectly.
void add_modules(Source& source, const MayUse& may_use);

}  // namespace memolab::languages
