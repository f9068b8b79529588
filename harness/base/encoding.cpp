#include "harness/base/encoding.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <iterator>
#include <utility>

namespace memolab {
namespace {

namespace utf = boost::locale::utf;

constexpr char32_t kReplacement = 0xFFFD;

template <class Unit>
std::u32string code_points(std::basic_string_view<Unit> units) {
  std::u32string points;
  for (auto at = units.begin(); at != units.end();) {
    const auto start = at;
    const utf::code_point point =
        utf::utf_traits<Unit>::decode(at, units.end());
    const bool valid = point != utf::illegal && point != utf::incomplete;
    if (!valid) at = start + 1;
    points += valid ? static_cast<char32_t>(point) : kReplacement;
  }
  return points;
}

template <class Unit>
std::u32string wide_code_points(std::string_view bytes, bool big_endian) {
  std::basic_string<Unit> units;
  for (; bytes.size() >= sizeof(Unit); bytes.remove_prefix(sizeof(Unit))) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      unit = unit << 8 | static_cast<unsigned char>(
                             bytes[big_endian ? i : sizeof(Unit) - 1 - i]);
    }
    units += static_cast<Unit>(unit);
  }
  return code_points<Unit>(units);
}

// In Shift-JIS and GBK the second byte of a character can be a backslash,
// which at the end of a comment would swallow the next line of code.
std::u32string legacy_code_points(std::string_view bytes) {
  std::u32string points;
  bool after_high_byte = false;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    const bool ends_line =
        i + 1 == bytes.size() || bytes[i + 1] == '\n' || bytes[i + 1] == '\r';
    if (byte == 0xA0) {
      points += U' ';
    } else if (byte >= 0x80 || (after_high_byte && byte == '\\' && ends_line)) {
      points += kReplacement;
    } else {
      points += byte;
    }
    after_high_byte = byte >= 0x80;
  }
  return points;
}

std::u32string detect_and_decode(std::string_view bytes) {
  // Code and numbers are mostly ASCII, so wide encodings show by their zeros.
  std::array<std::size_t, 4> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    zeros[i % 4] += bytes[i] == '\0';
  }
  const auto mostly_zero = [&](int i) { return zeros[i] > bytes.size() / 12; };
  if (mostly_zero(1) && mostly_zero(2)) {
    return wide_code_points<char32_t>(bytes, zeros[0] > zeros[3]);
  }
  if (bytes.starts_with("\xFF\xFE") || mostly_zero(1)) {
    return wide_code_points<char16_t>(bytes, false);
  }
  if (bytes.starts_with("\xFE\xFF") || mostly_zero(0)) {
    return wide_code_points<char16_t>(bytes, true);
  }
  std::u32string points = code_points(bytes);
  const bool is_utf8 = points.find(kReplacement) == std::u32string::npos ||
                       points.starts_with(U'\uFEFF');
  return is_utf8 ? points : legacy_code_points(bytes);
}

void append_utf8(std::string& text, char32_t point) {
  utf::utf_traits<char>::encode(point, std::back_inserter(text));
}

bool is_one_of(char32_t point, std::u32string_view set) {
  return set.find(point) != std::u32string_view::npos;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text;
  char32_t previous = 0;
  for (const char32_t point : detect_and_decode(bytes)) {
    if (point == '\r') {
      text += '\n';
    } else if (is_one_of(point, U"\u00A0\u2002\u2003\u2009\u202F\u3000")) {
      text += ' ';
    } else if (!(point == '\n' && previous == '\r') &&
               !is_one_of(point, U"\uFEFF\u200B\u200E\u200F\u2060\x1A")) {
      append_utf8(text, point);
    }
    previous = point;
  }
  return text;
}

bool is_binary(std::string_view text) {
  return text.starts_with("PK\x03\x04") || text.starts_with("%PDF") ||
         text.find('\0') != std::string_view::npos;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char32_t point : code_points(text)) {
    const bool control = point < 0x20 || (point >= 0x7F && point < 0xA0);
    append_utf8(shown, point == '\t' ? U' ' : control ? kReplacement : point);
  }
  return shown;
}

int display_width(std::string_view text) {
  constexpr std::array<std::pair<char32_t, char32_t>, 6> kWide{
      {{0x1100, 0x115F},
       {0x2E80, 0xA4CF},
       {0xAC00, 0xD7A3},
       {0xF900, 0xFAFF},
       {0xFF00, 0xFF60},
       {0x1F300, 0x3FFFD}}};
  int width = 0;
  for (const char32_t point : code_points(text)) {
    if (point >= 0x300 && point < 0x370) continue;  // Combining accents.
    width += 1 + std::any_of(kWide.begin(), kWide.end(), [&](auto range) {
               return range.first <= point && point <= range.second;
             });
  }
  return width;
}

}  // namespace memolab
