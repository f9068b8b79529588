#include "harness/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cstdint>

namespace memolab {

std::string trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return "";
  return std::string(
      text.substr(first, text.find_last_not_of(kSpace) + 1 - first));
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    letter =
        static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return lowered;
}

std::string capitalised(std::string text) {
  text[0] =
      static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string replace_all(std::string text, std::string_view from,
                        std::string_view to) {
  std::string replaced;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;
       done = at + from.size()) {
    replaced.append(text, done, at - done).append(to);
  }
  return done == 0 ? std::move(text) : replaced + text.substr(done);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string::npos;
       text.remove_prefix(end + 1)) {
    parts.emplace_back(text.substr(0, end));
  }
  parts.emplace_back(text);
  return parts;
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string in_words(const std::vector<std::string>& items,
                     std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}",
                     fmt::join(items.begin(), items.end() - 1, ", "),
                     conjunction, items.back());
}

std::string first_in_words(std::vector<std::string> items, std::size_t most,
                           std::string_view conjunction) {
  if (const std::size_t count = items.size(); count > most + 1) {
    items.resize(most);
    items.push_back(fmt::format("{} more", count - most));
  }
  return in_words(items, conjunction);
}

std::string for_shell(const Words& words) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           contains("_-+./:,@", {&letter, 1});
  };
  Words typed;
  for (const std::string& word : words) {
    typed.push_back(!word.empty() &&
                            std::all_of(word.begin(), word.end(), is_plain)
                        ? word
                        : "'" + replace_all(word, "'", R"('\'')") + "'");
  }
  return fmt::format("{}", fmt::join(typed, " "));
}

std::string fingerprint(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const char letter : text) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  }
  return fmt::format("{:012x}", (hash ^ (hash >> 48)) & 0xffffffffffff);
}

}  // namespace memolab
