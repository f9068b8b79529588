#include "harness/languages/starter/template.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab::languages {
namespace {

bool all_hold(const Words& conditions, const Filling& filling) {
  return std::all_of(conditions.begin(), conditions.end(), [&](auto& word) {
    return word.starts_with('!') ? !filling.facts.contains(word.substr(1))
                                 : word.empty() || filling.facts.contains(word);
  });
}

// What is put in is not searched again, since a teacher's text may hold a $.
std::string with_texts(const std::string& done, const std::string& rest,
                       const Filling& filling) {
  static const RE2 kPlace(R"(([^$]*)\$([a-z_]+)(.*))");
  std::string before, name, after, lines;
  if (!RE2::FullMatch(rest, kPlace, &before, &name, &after))
    return done + rest + "\n";
  before.insert(0, done);
  for (const std::string& line : lines_of(filling.texts.at(name)))
    lines += with_texts(before + line, after, filling);
  return lines;
}

}  // namespace

std::string from_template(const std::string& name, const Filling& filling) {
  static const std::map<std::string, std::string> kTemplates{
#include "generated/kit_starter.inc"
  };
  std::string text;
  bool is_kept = true;
  for (const std::string& line : lines_of(
           kTemplates.at("harness/languages/starter/kit/" + name + ".txt"))) {
    if (line.starts_with('@')) {
      is_kept = all_hold(split(line.substr(1), ' '), filling);
    } else if (is_kept) {
      text += with_texts("", line, filling);
    }
  }
  return text;
}

}  // namespace memolab::languages
