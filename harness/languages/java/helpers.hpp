// A solution's helper classes, in files of their own.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

// Appends the files beside the source whose classes it names and lacks.
void add_helpers(Source& source, const MayUse& may_use);

}  // namespace memolab::languages
