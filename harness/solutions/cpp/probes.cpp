#include "harness/solutions/cpp/probes.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <map>
#include <optional>
#include <utility>

#include "harness/solutions/cpp/tokens.hpp"

namespace memolab::solutions {
namespace {

// A function or a lambda, by the indices of its tokens.
struct Body {
  std::size_t open = 0, close = 0;  // Its braces.
  int line = 0;
  std::string name{};
  std::string result{};  // The last word of its type, if that is written.
  std::vector<Tokens> parameters{};
  Names calls{};
};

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

// Empty if it has none.
std::string name_in(Tokens parameter) {
  std::size_t end = 0;
  while (end < parameter.size() && parameter[end].text != "=" &&
         parameter[end].text != "[")
    ++end;
  return end > 1 && is_name(parameter[end - 1].text) &&
                 parameter[end - 2].text != "::"
             ? parameter[end - 1].text
             : "";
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
                      R"(\{|->|const|mutable|noexcept|override|final)"))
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
    body.result =
        tokens[start > 3 && tokens[start - 2].text == "::" ? start - 4
                                                           : start - 2]
            .text;
  } else {
    return std::nullopt;
  }
  if (tokens[open - 2].text == "->") body.result = tokens[open - 1].text;
  for (std::size_t i = open; i < body.close; ++i) {
    if (tokens[i + 1].text == "(") body.calls.insert(tokens[i].text);
  }
  // A lambda may be given itself as its first argument.
  const std::string first =
      body.parameters.empty() ? "" : name_in(body.parameters[0]);
  if (!first.empty() && body.calls.contains(first)) {
    body.parameters.erase(body.parameters.begin());
    if (body.name.empty()) body.name = first;
    body.calls.insert(body.name);
  }
  return body;
}

bool is_recursive(const Body& body, const std::vector<Body>& all) {
  Names reached = body.calls;
  for (std::size_t before = 0;
       std::exchange(before, reached.size()) < reached.size();) {
    for (const Body& other : all) {
      if (reached.contains(other.name))
        reached.insert(other.calls.begin(), other.calls.end());
    }
  }
  return is_name(body.name) && reached.contains(body.name);
}

using Insertions = std::map<std::size_t, std::string, std::greater<>>;

void watch_returns(Tokens tokens, const Body& body,
                   const std::vector<Body>& all, Insertions& insertions) {
  for (std::size_t i = body.open + 1; i < body.close; ++i) {
    for (const Body& inner : all) {
      if (inner.open == i) i = inner.close;
    }
    if (tokens[i].text != "return" || tokens[i + 1].text == ";" ||
        tokens[i + 1].text == "{")
      continue;
    insertions[tokens[i].end] += " memolab_call.returns((";
    while (i < body.close && tokens[i].text != ";")
      i = tokens[i].text == "{" ? partner_of(tokens, i) : i + 1;
    insertions[tokens[i].begin] += "))";
  }
}

}  // namespace

Probed with_probes(const std::string& source, bool with_values) {
  const std::vector<Token> tokens = tokens_of(source);
  std::vector<Body> all;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    if (auto body = tokens[i].text == "{" ? body_at(tokens, i) : std::nullopt)
      all.push_back(std::move(*body));
  }
  Probed probed{source,
                "memolab_probe::Function memolab_probe::functions[] = {"};
  Insertions insertions;
  int count = 0;
  for (const Body& body : all) {
    if (!is_recursive(body, all)) continue;
    std::string head = body.name, arguments;
    for (const Tokens parameter : body.parameters) {
      const std::string name = name_in(parameter);
      if (name.empty()) continue;
      head += (is_copied(parameter) ? " =" : " ") + name;
      if (with_values) arguments += ", " + name;
    }
    probed.table += fmt::format("{{{}, \"{}\", {}}}, ", body.line, head,
                                body.result == "bool");
    insertions[tokens[body.open].end] += fmt::format(
        " memolab_probe::Call memolab_call({}{});", count++, arguments);
    if (with_values && body.result != "void")
      watch_returns(tokens, body, all, insertions);
  }
  probed.table += "{}};\n";
  for (const auto& [at, code] : insertions) probed.source.insert(at, code);
  // A probe can't stand in a function that the compiler might run.
  RE2::GlobalReplace(
      &probed.source,
      R"(\bconstexpr\b([\w\s:<>]+\([^(){};]*\)[\w\s>-]*\{ memolab_probe))",
      R"(\1)");
  return probed;
}

}  // namespace memolab::solutions
