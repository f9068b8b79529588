#include "harness/languages/cpp/bodies.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

namespace memolab::languages {
namespace {

// The bracket that pairs with the one at `at`, or else an end of the tokens.
std::size_t partner_of(Tokens tokens, std::size_t at) {
  static const std::string kOpen = "([{", kClose = ")]}";
  const std::string& own = tokens[at].text;
  const bool opens = kOpen.find(own) != std::string::npos;
  const std::string other(
      1, opens ? kClose[kOpen.find(own)] : kOpen[kClose.find(own)]);
  for (int depth = 1; depth > 0 && (opens ? at + 1 < tokens.size() : at > 0);) {
    at += opens ? 1 : -1;
    depth += (tokens[at].text == own) - (tokens[at].text == other);
  }
  return at;
}

std::vector<Tokens> parameters_in(Tokens list) {
  std::vector<Tokens> parameters;
  int depth = 0;
  for (std::size_t i = 0, first = 0; i < list.size(); ++i) {
    const std::string& text = list[i].text;
    depth += (text == "<" || text == "(" || text == "{") -
             (text == ">" || text == ")" || text == "}");
    const bool ends = depth == 0 && text == ",";
    if (!ends && i + 1 < list.size()) continue;
    parameters.push_back(list.subspan(first, i + !ends - first));
    first = i + 1;
  }
  return parameters;
}

std::string type_in(Tokens tokens) {
  static const Names kNoType{"static", "inline", "constexpr", "virtual",
                             "friend"};
  std::string type;
  for (const Token& token : tokens) {
    if (!kNoType.contains(token.text)) type += token.text + " ";
  }
  return trim(type);
}

// Of the function whose name is at `name`.
std::string result_before(Tokens tokens, std::size_t name) {
  const std::size_t end =
      name > 2 && tokens[name - 1].text == "::" ? name - 2 : name;
  std::size_t first = end;
  while (first > 0 && !tokens[first - 1].is_directive() &&
         !RE2::FullMatch(tokens[first - 1].text, R"([;{}:\]])"))
    --first;
  if (tokens[first].text == "template") {
    while (first < end && tokens[first++].text != ">") {
    }
  }
  return type_in(tokens.subspan(first, end - first));
}

// If the brace at `open` starts a function or a lambda.
std::optional<Body> body_at(Tokens tokens, std::size_t open) {
  Body body{.open = open, .close = partner_of(tokens, open)};
  std::size_t end = open - 1;
  if (tokens[end].text == "]" &&
      !is_name(
          tokens[std::max<std::size_t>(partner_of(tokens, end), 1) - 1].text))
    return body;
  while (end > 0 && !RE2::FullMatch(tokens[end].text, "[){};]")) --end;
  if (tokens[end].text != ")" ||
      !RE2::FullMatch(tokens[end + 1].text,
                      R"(\{|->|const|mutable|noexcept|override|final|throws)"))
    return std::nullopt;
  const std::size_t start = partner_of(tokens, end);
  if (start < 2) return std::nullopt;
  body.parameters = parameters_in(tokens.subspan(start + 1, end - start - 1));
  body.line = tokens[start].line;
  if (tokens[start - 1].text == "]") {
    const std::size_t capture = partner_of(tokens, start - 1);
    if (capture > 1 && tokens[capture - 1].text == "=")
      body.name = tokens[capture - 2].text;
  } else if (is_name(tokens[start - 1].text) &&
             tokens[start - 1].text != "catch" &&
             tokens[start - 1].text != "constexpr") {
    body.name = tokens[start - 1].text;
    body.result = result_before(tokens, start - 1);
    body.is_lambda = false;
  } else {
    return std::nullopt;
  }
  for (std::size_t i = end; i < open; ++i) {
    if (tokens[i].text == "->")
      body.result = type_in(tokens.subspan(i + 1, open - i - 1));
  }
  for (std::size_t i = open; i < body.close; ++i) {
    if (tokens[i + 1].text == "(") body.calls.insert(tokens[i].text);
  }
  // A lambda may be given itself as its first argument.
  const std::string first =
      body.parameters.empty() ? "" : name_in(body.parameters[0]);
  if (body.is_lambda && body.calls.contains(first)) {
    body.parameters.erase(body.parameters.begin());
    if (body.name.empty()) body.name = first;
    body.calls.insert(body.name);
  }
  return body;
}

// The innermost class around each token.
Words owners_of(Tokens tokens) {
  Words owners(tokens.size());
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i].text != "class" && tokens[i].text != "struct") continue;
    std::size_t open = i + 1;
    while (open + 1 < tokens.size() &&
           !RE2::FullMatch(tokens[open].text, "[{;()]"))
      ++open;
    if (tokens[open].text != "{") continue;
    const std::size_t close = partner_of(tokens, open);
    for (std::size_t inside = open; inside < close; ++inside)
      owners[inside] = tokens[i + 1].text;
  }
  return owners;
}

}  // namespace

std::vector<Body> bodies_in(Tokens tokens) {
  std::vector<Body> all;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    if (auto body = tokens[i].text == "{" ? body_at(tokens, i) : std::nullopt)
      all.push_back(std::move(*body));
  }
  return all;
}

std::string name_in(Tokens parameter) {
  std::string name;
  for (std::size_t i = 1; i < parameter.size() && parameter[i].text != "=";
       ++i) {
    if (parameter[i].text == "[") {
      i = partner_of(parameter, i);
    } else {
      name = is_name(parameter[i].text) && parameter[i - 1].text != "::"
                 ? parameter[i].text
                 : "";
    }
  }
  return name;
}

bool is_copied(Tokens parameter) {
  bool holds_much = false;
  for (const Token& token : parameter) {
    if (token.text == "&" || token.text == "*") return false;
    holds_much |= RE2::FullMatch(
        token.text, "vector|deque|list|string|(unordered_)?(map|set)");
  }
  return holds_much;
}

std::vector<Method> methods_in_braces(const std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  const Words owners = owners_of(tokens);
  std::vector<Method> methods;
  std::size_t end_of_last = 0;
  for (const Body& body : bodies_in(tokens)) {
    if (body.open < end_of_last) continue;
    end_of_last = body.close;
    if (body.is_lambda) continue;
    Method& method = methods.emplace_back(
        Method{body.name, {}, body.line, owners[body.open], body.calls});
    for (const Tokens parameter : body.parameters) {
      const std::string name = name_in(parameter);
      if (parameter.size() != 1 || parameter[0].text != "void")
        method.parameters.push_back(name.empty() ? "unnamed" : name);
    }
  }
  return methods;
}

}  // namespace memolab::languages
