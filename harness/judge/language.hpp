// Telling a solution in another language from one in C or C++.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab::judge {

std::vector<std::string> method_names();  // One a problem.

bool has_source_ending(const fs::path& path);  // Of C or C++.
bool has_header_ending(const fs::path& path);
bool has_markdown_ending(const fs::path& path);

// Whether a problem's method is there with its body, in C or C++.
bool defines_a_method(const std::string& source);

// The language's name, by the contents or else by the ending; empty for C++.
std::string other_language(const fs::path& path, const std::string& source);

}  // namespace memolab::judge
