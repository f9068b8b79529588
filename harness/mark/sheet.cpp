#include "harness/mark/sheet.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab::mark {
namespace {

std::string recoded(const std::string& bytes, const char* from,
                    const char* to) {
  const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()),
                                from);
  std::string result(text.extract(0, text.length(), nullptr, 0, to), '\0');
  text.extract(0, text.length(), result.data(), result.size(), to);
  return result;
}

}  // namespace

Sheet read_sheet(const fs::path& file) {
  const std::string bytes = read_file(file, 16 * kMiB);
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(
      bytes.data(), static_cast<int>(bytes.size()), nullptr, &status);
  const char* encoding = marked != nullptr ? marked : "UTF-8";
  const std::string text = recoded(bytes, encoding, "UTF-8");
  if (is_binary(text))
    throw BadInput(file.string() + " is " + kNotText,
                   "save the class list as CSV UTF-8");
  if (contains(text, "\uFFFD")) {
    throw BadInput(file.string() +
                       " has letters in an old code page, so its names can't "
                       "be read for certain",
                   "save the class list as CSV UTF-8");
  }
  Sheet sheet{.file = file,
              .encoding = encoding,
              .text = text,
              .rows = read_delimited(text)};
  for (DelimitedRow& row : sheet.rows) {
    if (row.unclosed_quote)
      throw BadInput(
          fmt::format("line {} of {} has a quotation mark that is not closed",
                      row.line, file.string()));
    for (std::string& cell : row.cells) cell = trim(decode_text(cell));
  }
  return sheet;
}

std::string with_numbers(const Sheet& sheet, std::size_t column,
                         const std::map<std::size_t, std::string>& numbers) {
  std::string text;
  std::size_t copied = 0;
  for (const auto& [index, number] : numbers) {
    const DelimitedRow& row = sheet.rows[index];
    // Some programs leave out the empty cells at the end of a row.
    const std::size_t last = std::min(column, row.places.size() - 1);
    const auto [first, end] = row.places[last];
    const std::size_t start = last == column ? first : end;
    const bool is_quoted =
        contains(number, {&row.separator, 1}) ||
        contains(sheet.text.substr(start, end - start), "\"");
    text.append(sheet.text, copied, start - copied)
        .append(column - last, row.separator)
        .append(is_quoted ? '"' + number + '"' : number);
    copied = end;
  }
  return recoded(text.append(sheet.text, copied), "UTF-8", sheet.encoding);
}

}  // namespace memolab::mark
