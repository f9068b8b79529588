#include "harness/languages/cpp/tokens.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "harness/languages/cpp/mask.hpp"

namespace memolab::languages {
namespace {

constexpr std::size_t kLongestHead = 300;

std::size_t end_of_token(const std::string& code, std::size_t at,
                         bool starts_line) {
  static const RE2 kDirective(
      R"(^#\s*(include|define|undef|if|ifdef|ifndef|elif|elifn?def|else|endif|pragma|error|warning|line)\b)");
  static const RE2 kToken(R"((\w+|::|->|"\s*"|' +'|[^\x00-\x7F]+))");
  re2::StringPiece rest(code.data() + at, code.size() - at);
  if (starts_line && code[at] == '#' && RE2::PartialMatch(rest, kDirective))
    return end_of_line(code, at);
  return RE2::Consume(&rest, kToken) ? code.size() - rest.size() : at + 1;
}

// The index of the bracket that closes the one at `at`; `at` if none does.
std::size_t closing_bracket(Tokens tokens, std::size_t at) {
  const std::string& open = tokens[at].text;
  const char* close = open == "(" ? ")" : open == "[" ? "]" : ">";
  int depth = 0;
  for (std::size_t i = at; i < tokens.size(); ++i) {
    const std::string& text = tokens[i].text;
    if (open == "<" && (text == ";" || text == "{")) break;
    depth += (text == open) - (text == close);
    if (depth == 0) return i;
  }
  return at;
}

}  // namespace

std::vector<Token> tokens_of(const std::string& source) {
  const std::string code = mask_non_code(source);
  std::vector<Token> tokens;
  int line = 1;
  bool starts_line = true;
  for (std::size_t at = 0, end = 0; at < code.size(); at = end) {
    end = at + 1;
    if (std::isspace(static_cast<unsigned char>(code[at])) == 0) {
      end = end_of_token(code, at, std::exchange(starts_line, false));
      tokens.push_back({code.substr(at, end - at), at, end, line});
    }
    starts_line |= code[at] == '\n';
    line += static_cast<int>(std::count(&code[at], &code[end], '\n'));
  }
  return tokens;
}

std::vector<std::string> head_of(Tokens tokens) {
  tokens = tokens.first(std::min(tokens.size(), kLongestHead));
  std::vector<std::string> head;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string& text = tokens[i].text;
    const std::string last = head.empty() ? "" : head.back();
    const bool groups = text == "(" || text == "[" ||
                        (text == "<" && (is_name(last) || last == "template"));
    const std::size_t close = groups ? closing_bracket(tokens, i) : i;
    const bool is_attribute =
        text == "[" && close > i && tokens[i + 1].text == "[";
    const bool is_left_out = is_attribute || (text == "<" && close > i);
    i = close;
    if (is_left_out) continue;
    if (last.ends_with("::") || last.ends_with("::~") ||
        (text == "::" && is_name(last))) {
      head.back() += text;
    } else {
      head.push_back(text);
    }
    if (text == "{" || text == ";") break;
  }
  return head;
}

WordKind kind_of_word(const std::string& word) {
  static const Names kTypes{"auto",   "bool",     "char",   "class", "double",
                            "enum",   "float",    "int",    "long",  "short",
                            "signed", "unsigned", "struct", "union", "void"};
  static const Names kQualifiers{
      "const",    "consteval", "constexpr", "constinit", "extern",
      "final",    "inline",    "mutable",   "noexcept",  "override",
      "private",  "public",    "requires",  "static",    "thread_local",
      "typename", "virtual",   "volatile"};
  static const Names kOpenings{"namespace", "template", "typedef", "using"};
  static const Names kStatements{
      "break", "case", "continue", "delete", "do",     "else", "for",
      "if",    "new",  "return",   "sizeof", "switch", "while"};
  if (kTypes.contains(word)) return WordKind::kType;
  if (kQualifiers.contains(word)) return WordKind::kQualifier;
  if (kOpenings.contains(word)) return WordKind::kOpening;
  if (kStatements.contains(word)) return WordKind::kStatement;
  const auto first = static_cast<unsigned char>(word[0]);
  return std::isalpha(first) != 0 || first == '_' || word.starts_with("::")
             ? WordKind::kName
             : WordKind::kNone;
}

}  // namespace memolab::languages
