// Small operations on strings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace memolab {

using Words = std::vector<std::string>;

std::string trim(std::string_view text);
std::string lower(std::string_view text);
std::string capitalised(std::string text);
std::string replace_all(std::string text, std::string_view from,
                        std::string_view to);
std::vector<std::string> split(std::string_view text, char separator);
std::vector<std::string> lines_of(std::string_view text);
bool contains(std::string_view text, std::string_view part);

// "a", "a and b", "a, b and c".
std::string in_words(const std::vector<std::string>& items,
                     std::string_view conjunction = "and");

// "a, b and 7 more", if there are at least two beyond `most`.
std::string first_in_words(std::vector<std::string> items, std::size_t most,
                           std::string_view conjunction = "and");

template <class Numbers>
std::string numbers_in_words(const Numbers& numbers,
                             std::string_view conjunction = "and") {
  std::vector<std::string> items;
  items.reserve(numbers.size());
  for (const auto number : numbers) items.push_back(std::to_string(number));
  return in_words(items, conjunction);
}

// As they must be typed in a shell: in quotes, unless a word needs none.
std::string for_shell(const Words& words);

// Twelve hex digits that are the same on every platform. Not a secure hash.
std::string fingerprint(std::string_view text);

}  // namespace memolab
