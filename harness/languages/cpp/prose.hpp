// Telling a line of prose from the start of a declaration.
#pragma once

#include "harness/languages/cpp/tokens.hpp"

namespace memolab::languages {

// `rest` runs from a place where a declaration could start to the end of the
// file. A line that starts with one of the file's `macros` is always code.
bool starts_with_prose(Tokens rest, const Names& macros);

// The tokens of `rest` that are on its first line.
Tokens first_line_of(Tokens rest);

}  // namespace memolab::languages
