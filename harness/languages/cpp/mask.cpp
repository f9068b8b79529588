#include "harness/languages/cpp/mask.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>

namespace memolab::languages {
namespace {

bool is_word_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

void blank_out(std::string& text, std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < end; ++i) {
    if (text[i] != '\n') text[i] = ' ';
  }
}

std::size_t after(const std::string& text, const std::string& closer,
                  std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == std::string::npos ? text.size() : at + closer.size();
}

// The end of the comment or literal that starts at `at`, or `at` if none does.
std::size_t end_of_non_code(const std::string& text, std::size_t at) {
  if (text.compare(at, 2, "//") == 0) return end_of_line(text, at);
  if (text.compare(at, 2, "/*") == 0) return after(text, "*/", at + 2);
  const char quote = text[at];
  const char before = at > 0 ? text[at - 1] : ' ';
  if (quote == '"' && before == 'R') {
    const std::string start = text.substr(at + 1, 17);
    if (const std::size_t open = start.find('('); open != std::string::npos) {
      return after(text, ")" + start.substr(0, open) + '"', at);
    }
  }
  // After a letter or digit, an apostrophe belongs to prose or to 1'000.
  if (quote != '"' &&
      (quote != '\'' || (is_word_letter(before) && before != 'L')))
    return at;
  for (std::size_t i = at + 1; i < text.size() && text[i] != '\n'; ++i) {
    if (text[i] == quote) return i + 1;
    if (text[i] == '\\') ++i;
  }
  return at;
}

void mask_disabled_blocks(std::string& text) {
  static const RE2 kDirective(
      R"(^\s*#\s*(if|else|elif|endif)(\s+(?:0|false)\s*$)?)");
  int depth = 0;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = end_of_line(text, at);
    std::string word, never;
    RE2::PartialMatch(text.substr(at, end - at), kDirective, &word, &never);
    if (depth == 0) {
      depth = word == "if" && !never.empty();
    } else if (depth == 1 && !word.empty() && word != "if") {
      depth = 0;
    } else {
      depth += (word == "if") - (word == "endif");
      blank_out(text, at, end);
    }
  }
}

}  // namespace

std::size_t end_of_line(const std::string& text, std::size_t at) {
  std::size_t end = text.find('\n', at);
  while (end != std::string::npos && end > 0 && text[end - 1] == '\\')
    end = text.find('\n', end + 1);
  return std::min(end, text.size());
}

std::string mask_non_code(const std::string& source) {
  std::string masked = source;
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t end = end_of_non_code(source, at);
    const bool is_literal = end > at && source[at] != '/';
    blank_out(masked, at + is_literal, end - is_literal);
    at = std::max(end, at + 1);
  }
  mask_disabled_blocks(masked);
  return masked;
}

}  // namespace memolab::languages
