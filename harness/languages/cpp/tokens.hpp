// A source file as words and marks: enough to outline it without parsing C++.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace memolab::languages {

// A preprocessor line is one token, and so is a literal, without its contents.
struct Token {
  std::string text;
  std::size_t begin = 0;
  std::size_t end = 0;
  int line = 0;

  bool is_directive() const { return text.size() > 1 && text[0] == '#'; }
};

using Tokens = std::span<const Token>;
using Names = std::set<std::string>;

std::vector<Token> tokens_of(const std::string& source);

// A declaration up to its first brace or semicolon, which is included. What
// stands in (), [] or <> is left out but for the first two kinds' opening
// bracket, and a qualified name is one word: {"bool", "a::b", "(", "{"}.
std::vector<std::string> head_of(Tokens tokens);

enum class WordKind {
  kNone,       // A number or a mark.
  kName,       // Not a keyword.
  kType,       // int, struct
  kQualifier,  // const, static
  kOpening,    // using, typedef
  kStatement,  // return, if
};

WordKind kind_of_word(const std::string& word);

inline bool is_name(const std::string& word) {
  return kind_of_word(word) == WordKind::kName;
}

}  // namespace memolab::languages
