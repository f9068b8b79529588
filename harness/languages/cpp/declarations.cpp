#include "harness/languages/cpp/declarations.hpp"

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab::languages {
namespace {

using Head = std::vector<std::string>;

// Without what may precede any declaration.
Head bare(Head head) {
  for (std::size_t i = 0; i + 1 < head.size();) {
    const bool is_attribute =
        head[i] == "__attribute__" || head[i] == "alignas";
    const auto at = head.begin() + static_cast<std::ptrdiff_t>(i);
    if (is_attribute || head[i] == "template") {
      head.erase(at, at + (is_attribute ? 2 : 1));
    } else {
      ++i;
    }
  }
  return head;
}

Head::const_iterator first_of(const Head& head, const Names& marks) {
  return std::find_if(head.begin(), head.end(),
                      [&](auto& word) { return marks.contains(word); });
}

// A name is declared where it follows a type or a comma, outside brackets and
// initialisers, or where it is an enumerator.
Names declared_in(Tokens tokens) {
  static const Names kAfterADeclarator{"=", ",", ";", "[", "(", "{", "}"};
  static const Names kBeforeADeclarator{",", "*", "&", ">", "}"};
  const bool is_enum = tokens.size() > 1 && tokens[0].text == "enum" &&
                       tokens[1].text != "class";
  Names names;
  int depth = 0;
  bool in_initialiser = false;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const std::string &before = tokens[i - 1].text, &word = tokens[i].text;
    depth += contains(is_enum ? "([" : "([{", before) -
             contains(is_enum ? ")]" : ")]}", before);
    if (depth != 0) continue;
    if (before == "=" || before == ",") in_initialiser = before == "=";
    if (!in_initialiser && is_name(word) &&
        kAfterADeclarator.contains(tokens[i + 1].text) &&
        (kind_of_word(before) != WordKind::kNone || is_enum ||
         kBeforeADeclarator.contains(before))) {
      names.insert(word);
    }
  }
  return names;
}

// Sets `name`, and `owner` unless the qualifier is a namespace.
void name_by(const std::string& qualified, const Names& namespaces,
             Piece& piece) {
  const std::vector<std::string> parts =
      split(replace_all(qualified, "::", ":"), ':');
  piece.name = parts.back();
  if (parts.size() > 1 && !namespaces.contains(parts.rbegin()[1]))
    piece.owner = parts.rbegin()[1];
}

}  // namespace

bool has_a_body(const Head& head) {
  const Head words = bare(head);
  const auto mark = first_of(words, {"(", "=", "operator"});
  return mark != words.end() && *mark != "=" && words.back() == "{";
}

Piece directive_piece(const std::string& line) {
  const std::vector<Token> tokens = tokens_of(line.substr(1));
  Piece piece{.kind = Piece::kDirective, .name = tokens.at(0).text};
  if (piece.name != "define" || tokens.size() < 2) return piece;
  piece.declares = {tokens[1].text};
  for (const Token& token : tokens) piece.mentions.insert(token.text);
  return piece;
}

Piece declaration_piece(Tokens tokens, const Names& namespaces) {
  const Head head = bare(head_of(tokens));
  Piece piece;
  bool in_head = true;
  for (const Token& token : tokens) {
    in_head &= token.text != "{";
    if (!is_name(token.text)) continue;
    piece.mentions.insert(token.text);
    if (in_head) piece.mentions_in_head.insert(token.text);
  }
  if (head.empty() || kind_of_word(head[0]) == WordKind::kStatement)
    return piece;

  const auto mark = first_of(head, {"(", "=", "[", ";", "{", ":"});
  if (mark != head.begin()) name_by(mark[-1], namespaces, piece);
  if (has_a_body(head)) {
    piece.kind = Piece::kFunction;
    // Without a return type it is a constructor, or a macro such as TEST.
    if (mark - head.begin() > 1 && piece.owner.empty() && is_name(piece.name))
      piece.declares = {piece.name};
    return piece;
  }
  piece.declares = declared_in(tokens);
  const auto key = first_of(head, {"class", "struct"});
  if (key < mark && key + 1 < mark && head.back() == "{" && *mark != "=" &&
      *mark != "[") {
    piece.kind = Piece::kClass;
    name_by(mark[-1] == "final" ? mark[-2] : mark[-1], namespaces, piece);
    piece.declares.insert(piece.name);
  } else if (kind_of_word(head[0]) == WordKind::kOpening) {
    piece.kind = Piece::kAlias;
    if (head.size() > 1 && head[1] == "namespace") piece.declares.clear();
  }
  return piece;
}

}  // namespace memolab::languages
