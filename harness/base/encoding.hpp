// Text as editors and spreadsheets save it, turned into plain UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace memolab {

// Reads UTF-8, or what a byte-order mark names. Any line ending becomes \n,
// typographic spaces become plain ones, and invisible marks go. The non-ASCII
// characters of a legacy code page become U+FFFD.
std::string decode_text(std::string_view bytes);

// Whether decoded text is really an archive, a PDF or other such data.
bool is_binary(std::string_view text);

inline constexpr const char* kNotText =
    "not a text file, or is UTF-16 without a byte-order mark";

// Valid UTF-8 without control characters, which could drive a terminal.
std::string printable(std::string_view text);

// How many terminal columns the text takes.
int display_width(std::string_view text);

}  // namespace memolab
