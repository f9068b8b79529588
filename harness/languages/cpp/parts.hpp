// A solution that is spread over several files.
#pragma once

#include "harness/languages/cpp/outline.hpp"
#include "harness/languages/language.hpp"

namespace memolab::languages {

// Without the attempts that a header brings, if the file has any of its own.
Outline own_outline_of(const Source& source);

// Of the files in `language`, keeps for each solution the one that defines its
// method.
void join_parts(Submissions& all, const Language& language);

}  // namespace memolab::languages
