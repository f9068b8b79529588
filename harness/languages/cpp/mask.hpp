// Hiding the parts of a source file that are not code.
#pragma once

#include <cstddef>
#include <string>

namespace memolab::languages {

// Comments, the insides of literals and `#if 0` blocks become spaces. Every
// other character keeps its offset.
std::string mask_non_code(const std::string& source);

// Where the line ends that holds `at`, following backslashes onto later lines.
std::size_t end_of_line(const std::string& text, std::size_t at);

}  // namespace memolab::languages
