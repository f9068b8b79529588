// Colour and line wrapping.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace memolab::view {

inline constexpr int kColumns = 80;

bool is_terminal(std::FILE* stream);  // One that can move its cursor.
bool wants_colour(std::FILE* stream);

struct Size {
  int rows = 24;
  int columns = kColumns;
};

Size terminal_size();

enum class Tone { kPlain, kStrong, kFaint, kGood, kWarning, kBad };

std::string paint(const std::string& text, Tone tone, bool colour);

// Verdicts and statuses have a colour wherever they fill a cell.
Tone tone_of(std::string_view word);

std::vector<std::string> wrap(std::string_view text, int width);

// Wrapped, indented and made printable, with a newline after each line.
std::string paragraph(std::string_view text, int indent = 0);

// A bar `width` columns long, of which the share `filled` is solid.
std::string bar(double filled, int width);

}  // namespace memolab::view
