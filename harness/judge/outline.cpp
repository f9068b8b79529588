#include "harness/judge/outline.hpp"

#include <algorithm>

#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/mask.hpp"

namespace memolab::judge {
namespace {

constexpr const char* kSpace = " \t\n\f\v";
constexpr std::size_t kLongestHead = 400;

class Outliner {
 public:
  explicit Outliner(const std::string& source) : code_(mask_non_code(source)) {}

  std::vector<Piece> pieces() {
    std::vector<Piece> found;
    std::size_t counted = 0;
    int line = 1;
    const auto line_at = [&](std::size_t at) {
      for (; counted < at; ++counted) line += code_[counted] == '\n';
      return line;
    };
    for (std::size_t at = 0;
         (at = code_.find_first_not_of(kSpace, at)) != std::string::npos;) {
      if (const std::size_t inside = pass_namespace_mark(at); inside != at) {
        at = inside;
        continue;
      }
      Piece piece = piece_at(at);
      piece.first_line = line_at(at);
      piece.last_line = line_at(piece.end - 1);
      for (const std::string& name : namespaces_)
        piece.scope += name.empty() ? "" : name + "::";
      at = piece.end;
      found.push_back(std::move(piece));
    }
    return found;
  }

  // Whether `name(` stands in the piece, inside exactly `depth` braces.
  bool declares(const Piece& piece, const std::string& name, int depth) const {
    for (std::size_t at = piece.begin + 1; at < piece.end; ++at) {
      depth -= (code_[at] == '{') - (code_[at] == '}');
      if (depth == 0 && code_.compare(at, name.size(), name) == 0 &&
          !is_word_letter(code_[at - 1]) &&
          next_letter(at + name.size()) == '(') {
        return true;
      }
    }
    return false;
  }

 private:
  char next_letter(std::size_t from) const {
    const std::size_t at = code_.find_first_not_of(kSpace, from);
    return at == std::string::npos ? '\0' : code_[at];
  }

  std::string head_at(std::size_t at) const {
    const std::string ahead = code_.substr(at, kLongestHead);
    return replace_all(ahead.substr(0, ahead.find_first_of("{;")), "\n", " ");
  }

  std::size_t pass_namespace_mark(std::size_t at) {
    static const Regex kNamespace(
        R"(^(inline\s+)?namespace(\s+([A-Za-z0-9_:]+))?\s*$)");
    if (code_[at] == '}' && !namespaces_.empty()) {
      namespaces_.pop_back();
      return at + 1;
    }
    const std::string head = head_at(at);
    const auto opening = kNamespace.find(head);
    if (!opening || code_[at + head.size()] != '{') return at;
    namespaces_.push_back(opening->at(3));
    return at + head.size() + 1;
  }

  // A line that neither starts as a declaration does, nor ends as code does.
  bool is_prose(const std::string& line, std::size_t end) const {
    static const Regex kStartsAsCode(
        R"(^(class|struct|enum|union|using|typedef|template|namespace|extern|static|inline|const|constexpr|auto|void|bool|char|int|long|short|signed|unsigned|float|double|std::\w+)\b)");
    static const Regex kEndsAsCode(R"([;{}]|[(=].*,$|[(=>]$|^\w+_t$)");
    if (line.starts_with('#') || line.starts_with("```")) return true;
    return !kStartsAsCode.matches(line) && !kEndsAsCode.matches(line) &&
           next_letter(end) != '{';
  }

  // A function ends with its body; a class or an initialiser, at a semicolon.
  std::size_t end_of_declaration(std::size_t begin, bool ends_with_body) const {
    static const Regex kClassStart(R"(^\n\s*(class|struct)\s+\w+\s*\{)");
    int depth = 0;
    for (std::size_t at = begin; at < code_.size(); ++at) {
      const char letter = code_[at];
      depth += (letter == '{') - (letter == '}');
      if (depth > 0) continue;
      if (letter == ';' ||
          (letter == '}' &&
           (depth < 0 || (ends_with_body && next_letter(at + 1) != ',')))) {
        return at + 1;
      }
      // Whatever this was, it must not swallow the class that follows it.
      if (letter == '\n' && code_.compare(begin, 8, "template") != 0 &&
          kClassStart.matches(code_.substr(at, kLongestHead))) {
        return at;
      }
    }
    return code_.size();
  }

  Piece piece_at(std::size_t at) const {
    static const Regex kDirective(
        R"(^#\s*(include|define|undef|if|ifdef|ifndef|elif|else|endif|pragma|error|warning|line)\b)");
    static const Regex kClass(
        R"(^(class|struct)\s+(\w+)\s*(final\s*)?(:.*)?$)");
    static const Regex kMain(R"(^[A-Za-z0-9_ 	]*\b(main|_tmain)\s*\()");
    static const Regex kFunction(R"(^([^=(]*|.*\boperator\W+)\()");
    const std::size_t line_end = end_of_line(code_, at);
    const std::string line =
        trim(code_.substr(at, std::min(line_end - at, kLongestHead)));
    if (kDirective.matches(line))
      return {Piece::kDirective, at, line_end, 0, 0, line};
    if (line_end - at < kLongestHead
            ? is_prose(line, line_end)
            : !contains(line, ";") && !contains(line, "{")) {
      return {Piece::kProse, at, line_end};
    }
    const std::string head = head_at(at);
    Piece piece{Piece::kOther,
                at,
                end_of_declaration(at, kFunction.matches(head)),
                0,
                0,
                head};
    if (const auto parts = kClass.find(head)) {
      piece.kind = Piece::kClass;
      piece.name = parts->at(2);
    } else if (kMain.matches(head)) {
      piece.kind = Piece::kMain;
    }
    return piece;
  }

  std::string code_;
  std::vector<std::string> namespaces_;
};

}  // namespace

std::string method_of(Game game) {
  return game == Game::kNim ? "canWinNim" : "canIWin";
}

Outline outline_of(const std::string& source) {
  Outliner outliner(source);
  Outline outline{source, outliner.pieces(), {}};
  std::vector<Attempt> functions;
  for (std::size_t i = 0; i < outline.pieces.size(); ++i) {
    const Piece& piece = outline.pieces[i];
    for (const Game game : kGames) {
      if (piece.kind == Piece::kClass &&
          outliner.declares(piece, method_of(game), 1)) {
        outline.attempts.push_back({i, game});
      } else if (piece.kind == Piece::kOther && source[piece.end - 1] == '}' &&
                 !contains(piece.head, "::" + method_of(game)) &&
                 outliner.declares(piece, method_of(game), 0)) {
        functions.push_back({i, game});
      }
    }
  }
  if (outline.attempts.empty()) outline.attempts = functions;
  return outline;
}

}  // namespace memolab::judge
