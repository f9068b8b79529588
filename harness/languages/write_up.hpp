// The solutions in a write-up: prose with fenced blocks of code.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

// Whatever a file is called, it is one if only its blocks define a method.
bool is_write_up(const Source& source);

// Never empty: with no solution, there is one submission with no text.
std::vector<Submission> solutions_in_write_up(const Source& source);

}  // namespace memolab::languages
