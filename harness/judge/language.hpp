// Telling a solution in another language from one in C++.
#pragma once

#include <string>

#include "harness/base/files.hpp"

namespace memolab::judge {

bool has_cpp_ending(const fs::path& path);

// The language's name, by the contents or else by the ending; empty for C++.
std::string other_language(const fs::path& path, const std::string& source);

}  // namespace memolab::judge
