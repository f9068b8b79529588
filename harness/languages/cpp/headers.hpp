// A C or C++ file with its own headers put in their places.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

inline constexpr const char* kCppEndings = R"(c|cc|cp|cpp|cxx|c\+\+)";

// Whether the method is there with its body. `method` is a pattern.
bool cpp_defines(const std::string& text, const std::string& method);

// A header is taken from the file's folder, from below it or from ../include,
// and brings along the source file of the same name.
void add_headers(Source& source, const MayUse& may_use);

}  // namespace memolab::languages
