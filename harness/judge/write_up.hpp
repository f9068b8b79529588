// The solutions in a write-up: prose with fenced blocks of code.
#pragma once

#include "harness/judge/language.hpp"

namespace memolab::judge {

// Whatever a file is called, it is one if only its blocks define a method.
bool is_write_up(const fs::path& file, const std::string& text);

// Never empty: with no solution, there is one submission with no text.
std::vector<Submission> solutions_in_write_up(const fs::path& file,
                                              const std::string& text);

}  // namespace memolab::judge
