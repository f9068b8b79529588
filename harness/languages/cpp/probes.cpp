#include "harness/languages/cpp/probes.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <map>
#include <utility>

#include "harness/languages/cpp/bodies.hpp"

namespace memolab::languages {
namespace {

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

}  // namespace

Probed with_probes(const std::string& source, bool with_values) {
  const std::vector<Token> tokens = tokens_of(source);
  const std::vector<Body> all = bodies_in(tokens);
  Probed probed{source,
                "memolab_probe::Function memolab_probe::functions[] = {"};
  std::map<std::size_t, std::string, std::greater<>> insertions;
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
    probed.table += fmt::format("{{{}, \"{}\"}}, ", body.line, head);
    std::string& opening = insertions[tokens[body.open].end];
    opening += fmt::format(" memolab_probe::Call memolab_call({}{});", count++,
                           arguments);
    if (!with_values || body.result == "void") continue;
    // The body becomes a lambda, which a memo may leave uncalled.
    opening += fmt::format(" return memolab_call.answer([&](){} {{",
                           body.result.empty() ? "" : " -> " + body.result);
    insertions[tokens[body.close].begin] += "}); ";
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

}  // namespace memolab::languages
