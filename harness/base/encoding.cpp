#include "harness/base/encoding.hpp"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace memolab {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

std::u32string code_points(const icu::UnicodeString& text) {
  std::u32string points;
  for (int i = 0; i < text.length(); i = text.moveIndex32(i, 1))
    points += static_cast<char32_t>(text.char32At(i));
  return points;
}

std::u32string code_points(std::string_view utf8) {
  return code_points(icu::UnicodeString::fromUTF8(utf8));
}

std::string utf8_of(const std::u32string& points) {
  icu::UnicodeString text;
  for (const char32_t point : points) text.append(static_cast<UChar32>(point));
  std::string bytes;
  return text.toUTF8String(bytes);
}

bool is_one_of(char32_t point, std::u32string_view set) {
  return set.find(point) != std::u32string_view::npos;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const auto size = static_cast<int>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
  std::u32string text;
  char32_t previous = 0;
  for (const char32_t point : code_points(icu::UnicodeString(
           bytes.data(), size, marked != nullptr ? marked : "UTF-8"))) {
    if (point == '\r') {
      text += '\n';
    } else if (u_charType(static_cast<UChar32>(point)) == U_SPACE_SEPARATOR) {
      text += ' ';
    } else if (!(point == '\n' && previous == '\r') &&
               !is_one_of(point, U"\uFEFF\u200B\u200E\u200F\u2060\x1A")) {
      text += point;
    }
    previous = point;
  }
  return utf8_of(text);
}

bool is_binary(std::string_view text) {
  return text.starts_with("PK\x03\x04") || text.starts_with("%PDF") ||
         text.find('\0') != std::string_view::npos;
}

std::string printable(std::string_view text) {
  std::u32string shown = code_points(text);
  for (char32_t& point : shown) {
    if (u_charType(static_cast<UChar32>(point)) == U_CONTROL_CHAR)
      point = point == '\t' ? U' ' : kReplacement;
  }
  return utf8_of(shown);
}

int display_width(std::string_view text) {
  int width = 0;
  for (const char32_t point : code_points(text)) {
    const auto letter = static_cast<UChar32>(point);
    if (u_charType(letter) == U_NON_SPACING_MARK) continue;
    const int kind = u_getIntPropertyValue(letter, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

}  // namespace memolab
