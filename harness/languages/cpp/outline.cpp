#include "harness/languages/cpp/outline.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/languages/cpp/declarations.hpp"
#include "harness/languages/cpp/prose.hpp"

namespace memolab::languages {
namespace {

bool starts_a_class(Tokens rest) {
  return rest.size() > 2 &&
         (rest[0].text == "class" || rest[0].text == "struct") &&
         is_name(rest[1].text) && rest[2].text == "{";
}

// A function ends with its body; a class or an initialiser, at a semicolon.
Tokens declaration_in(Tokens rest) {
  const bool ends_with_body = has_a_body(head_of(rest));
  const bool may_lead_a_class =
      kind_of_word(rest[0].text) == WordKind::kOpening;
  int depth = 0;
  for (std::size_t i = 0; i + 1 < rest.size(); ++i) {
    const std::string &text = rest[i].text, &next = rest[i + 1].text;
    depth += (text == "{") - (text == "}");
    if (depth > 0) continue;
    const bool body_ends = text == "}" && ends_with_body && next != "," &&
                           next != "{" && next != "catch";
    // Whatever this was, it must not swallow the class that follows it.
    const bool class_follows = !may_lead_a_class &&
                               rest[i + 1].line > rest[i].line &&
                               starts_a_class(rest.subspan(i + 1));
    if (text == ";" || depth < 0 || body_ends || class_follows)
      return rest.first(i + 1);
  }
  return rest;
}

// Where `name(` stands inside exactly `depth` braces; past the end if nowhere.
std::size_t find_function(Tokens tokens, const std::string& name, int depth) {
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    depth -= (tokens[i].text == "{") - (tokens[i].text == "}");
    if (depth == 0 && tokens[i].text == name && tokens[i + 1].text == "(")
      return i;
  }
  return tokens.size();
}

class Outliner {
 public:
  explicit Outliner(const std::string& source) : tokens_(tokens_of(source)) {
    for (Tokens rest = tokens_; !rest.empty();) {
      throw_if_interrupted();
      const std::size_t mark = pass_scope_mark(rest);
      rest = rest.subspan(mark > 0 ? mark : add_piece(rest, source));
    }
  }

  const std::vector<Piece>& pieces() const { return pieces_; }

  std::vector<Candidate> attempts(const Source& source) const {
    std::vector<Candidate> classes, functions, without_body;
    const auto methods = source.methods();
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      const Piece& piece = pieces_[i];
      for (const auto& [method, problem] : methods) {
        if (piece.kind == Piece::kClass &&
            find_function(spans_[i], method, 1) < spans_[i].size()) {
          const int line = line_of_body(i, method);
          (line > 0 ? classes : without_body)
              .push_back({i, problem, line, method});
        } else if (inherits_method(piece, method, classes)) {
          classes.push_back({i, problem, piece.first_line, method});
        } else if (piece.kind == Piece::kFunction && piece.name == method &&
                   piece.owner.empty()) {
          functions.push_back({i, problem, piece.first_line, method});
        }
      }
    }
    std::erase_if(classes, [&, all = classes](const Candidate& attempt) {
      return serves_solution(pieces_[attempt.piece], all);
    });
    return !classes.empty()     ? classes
           : !functions.empty() ? functions
                                : without_body;
  }

 private:
  // As a class derived from an earlier attempt, or as Solution = one of them.
  bool inherits_method(const Piece& piece, const std::string& method,
                       const std::vector<Candidate>& earlier) const {
    if (piece.kind != Piece::kClass &&
        !(piece.kind == Piece::kAlias && piece.name == kUsualClass)) {
      return false;
    }
    return std::any_of(earlier.begin(), earlier.end(),
                       [&](const Candidate& base) {
                         const std::string& name = pieces_[base.piece].name;
                         return base.method == method && name != piece.name &&
                                piece.mentions_in_head.contains(name);
                       });
  }

  // A base, a delegate or a test of the class Solution is not an attempt.
  bool serves_solution(const Piece& piece,
                       const std::vector<Candidate>& all) const {
    return piece.name != kUsualClass &&
           std::any_of(all.begin(), all.end(), [&](const Candidate& attempt) {
             const Piece& solution = pieces_[attempt.piece];
             return solution.name == kUsualClass &&
                    (solution.mentions.contains(piece.name) ||
                     (piece.mentions.contains(kUsualClass) &&
                      !piece.name.starts_with(kUsualClass)));
           });
  }

  // How many tokens open or close a namespace or an extern "C" here.
  std::size_t pass_scope_mark(Tokens rest) {
    if (rest[0].text == "}" && !scopes_.empty()) {
      scopes_.pop_back();
      return 1;
    }
    std::vector<std::string> head = head_of(rest);
    if (!head.empty() && head[0] == "inline") head.erase(head.begin());
    if (head.size() < 2 || head.size() > 3 || head.back() != "{") return 0;
    const bool is_namespace = head[0] == "namespace";
    if (!is_namespace && !(head[0] == "extern" && head[1][0] == '"')) return 0;
    scopes_.push_back(is_namespace && head.size() == 3 ? head[1] + "::" : "");
    if (!scopes_.back().empty()) namespaces_.insert(head[1]);
    const auto brace = std::find_if(rest.begin(), rest.end(), [](auto& token) {
      return token.text == "{";
    });
    return brace - rest.begin() + 1;
  }

  // Returns how many tokens it took.
  std::size_t add_piece(Tokens rest, const std::string& source) {
    Piece piece;
    Tokens own = rest.first(1);
    if (rest[0].is_directive()) {
      piece = directive_piece(rest[0].text);
      macros_.insert(piece.declares.begin(), piece.declares.end());
    } else if (starts_with_prose(rest, macros_)) {
      piece.kind = Piece::kProse;
      own = first_line_of(rest);
    } else {
      own = declaration_in(rest);
      piece = declaration_piece(own, namespaces_);
    }
    piece.begin = own.front().begin;
    piece.end = own.back().end;
    piece.first_line = own.front().line;
    piece.last_line = own.back().line +
                      static_cast<int>(std::count(&source[own.back().begin],
                                                  &source[piece.end], '\n'));
    for (const std::string& scope : scopes_) piece.scope += scope;
    pieces_.push_back(std::move(piece));
    spans_.push_back(own);
    return own.size();
  }

  int line_of_body(std::size_t of_class, const std::string& method) const {
    const Tokens from =
        spans_[of_class].subspan(find_function(spans_[of_class], method, 1));
    if (head_of(from).back() != ";") return from.front().line;
    for (const std::size_t member : members_of(pieces_, of_class)) {
      if (pieces_[member].name == method) return pieces_[member].first_line;
    }
    return 0;
  }

  std::vector<Token> tokens_;
  std::vector<Piece> pieces_;
  std::vector<Tokens> spans_;  // Of each piece.
  std::vector<std::string> scopes_;
  Names namespaces_;
  // These keywords take arguments as a macro does.
  Names macros_{"__attribute__", "alignas", "decltype", "static_assert"};
};

}  // namespace

Outline outline_of(Source source) {
  const Outliner outliner(source.text);
  std::vector<Candidate> attempts = outliner.attempts(source);
  return {std::move(source), outliner.pieces(), std::move(attempts)};
}

std::vector<std::size_t> members_of(const std::vector<Piece>& pieces,
                                    std::size_t of_class) {
  const Piece& own = pieces[of_class];
  std::vector<std::size_t> members;
  for (std::size_t i = of_class + 1; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    if (piece.kind == Piece::kClass && piece.name == own.name) break;
    if (piece.owner == own.name) members.push_back(i);
  }
  return members;
}

}  // namespace memolab::languages
