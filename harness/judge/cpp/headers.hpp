// A C or C++ file with its own headers put in their places.
#pragma once

#include "harness/judge/language.hpp"

namespace memolab::judge {

inline constexpr const char* kCppEndings = R"(c|cc|cp|cpp|cxx|c\+\+)";

// Whether the method is there with its body. `method` is a pattern.
bool cpp_defines(const std::string& text, const std::string& method);

// A header is taken from the file's folder, from below it or from ../include,
// and brings along the source file of the same name.
Source with_headers(const fs::path& file, const std::string& text,
                    const MayUse& may_use);

}  // namespace memolab::judge
