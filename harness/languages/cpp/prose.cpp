#include "harness/languages/cpp/prose.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>

namespace memolab::languages {
namespace {

// One letter a word, so that a regular expression can stand for the grammar:
// `static ll rest(ll n) {` is "Qww({".
std::string shape_of(Tokens tokens, const Names& macros) {
  std::string shape;
  for (const std::string& word : head_of(tokens)) {
    const auto first = static_cast<unsigned char>(word[0]);
    switch (kind_of_word(word)) {
      case WordKind::kName:
        shape += macros.contains(word) ? 'Q' : 'w';
        break;
      case WordKind::kType:
        shape += 'T';
        break;
      case WordKind::kQualifier:
        shape += 'Q';
        break;
      case WordKind::kOpening:
        shape += 'O';
        break;
      case WordKind::kStatement:
        shape += 's';
        break;
      case WordKind::kNone:
        shape += std::isdigit(first) != 0 ? '0'
                 : first >= 0x80          ? 'w'
                 : word == "->"           ? '>'
                                          : word[0];
    }
  }
  return shape;
}

// Whether this could be a declaration that is spread over several lines.
bool is_declaration(const std::string& shape) {
  static const RE2 kDeclaration(
      R"(O*Q*(?:T[TQ]*|wQ*)?[*&Q]*w?Q*(?:[(=,\[].*)?[;{]|O?Tw?Q?:.*\{)");
  static const RE2 kMisfit(
      R"(^w[,=\[])"                              // A variable without a type.
      R"(|,[*&Q]*w[^,=;({\[])"                   // No variable after a comma.
      R"(|^[^=]*\((?:[^{;Q>:,=(\[]|:w?[^w({]))"  // Not a function.
      R"(|[0(\[][w0]|w0|[(=,:].*ww)"             // Two operands in a row.
      R"(|[(=,\[](?:.*[^=>sT])?T|[^O]O|#)");     // The next declaration.
  return RE2::FullMatch(shape, kDeclaration) &&
         !RE2::PartialMatch(shape, kMisfit);
}

// As in a sentence that holds a set, and never in an initialiser.
bool name_follows_braces(Tokens rest) {
  int depth = 0;
  for (std::size_t i = 0; i + 1 < rest.size(); ++i) {
    depth += (rest[i].text == "{") - (rest[i].text == "}");
    if (rest[i].text == "}" && depth == 0) return is_name(rest[i + 1].text);
  }
  return false;
}

}  // namespace

Tokens first_line_of(Tokens rest) {
  return {rest.begin(), std::partition_point(
                            rest.begin(), rest.end(), [&](const Token& token) {
                              return token.line == rest.front().line;
                            })};
}

bool starts_with_prose(Tokens rest, const Names& macros) {
  // Three words in a row, a list's bullet, or a set in the middle of a
  // sentence.
  static const RE2 kSentence(
      R"(^[TQOs]*(w[TQOs]*){3}|^[-*>#`~0]|^ww?\{.*[w.]$)");
  static const RE2 kSurelyCode(R"([;{}]|^O*[TQ][TQ*&]*w?[*&]*w[(=])");
  const Tokens line = first_line_of(rest);
  const std::string& last = line.back().text;
  if (macros.contains(line.front().text) || last == "{" || last == "}")
    return false;
  const std::string shape = shape_of(line, macros);
  if (RE2::PartialMatch(shape + " " + shape_of(line.last(1), macros),
                        kSentence))
    return true;
  if (RE2::PartialMatch(shape, kSurelyCode)) return false;
  const std::string whole = shape_of(rest, macros);
  return !is_declaration(whole) ||
         (RE2::FullMatch(whole, R"([^(]*=.*\{)") && name_follows_braces(rest));
}

}  // namespace memolab::languages
