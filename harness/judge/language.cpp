#include "harness/judge/language.hpp"

#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/judge/mask.hpp"

namespace memolab::judge {

namespace {

bool ends_in(const fs::path& path, const std::set<std::string>& endings) {
  return endings.contains(lower(path.extension().string()));
}

// Matches each method, as any language would write it: twoWords, two_words.
std::string in_any_style() {
  std::string pattern = fmt::format("{}", fmt::join(method_names(), "|"));
  RE2::GlobalReplace(&pattern, "[A-Z]", R"(_?\0)");
  return "(?i:" + pattern + ")";
}

}  // namespace

std::vector<std::string> method_names() {
  std::vector<std::string> names;
  for (const Problem& problem : catalog::problems())
    names.push_back(problem.method);
  return names;
}

bool has_source_ending(const fs::path& path) {
  return ends_in(path, {".cpp", ".cc", ".cxx", ".c++", ".cp", ".c"});
}

bool has_header_ending(const fs::path& path) {
  return ends_in(path, {".h", ".hpp", ".hh", ".hxx", ".inc", ".ipp"});
}

bool has_markdown_ending(const fs::path& path) {
  return ends_in(path, {".md", ".markdown"});
}

bool defines_a_method(const std::string& source) {
  static const RE2 kDefinition(
      fmt::format(R"(\b({})\s*\(\s*[\w:<>]+[\s&*]+\w[^(){{}};]*\)[\w\s>-]*\{{)",
                  fmt::join(method_names(), "|")));
  return RE2::PartialMatch(mask_non_code(source), kDefinition);
}

std::string other_language(const fs::path& path, const std::string& source) {
  // How each language introduces the method. People do save Java as .cpp.
  static const std::map<std::string, std::string> kSignatures{
      {"Java",
       R"(\bboolean\s+METHOD\s*\(|\bpublic\s+(static\s+)?(int|long|String)(\[\])*\s+METHOD\s*\()"},
      {"C#", R"(\bpublic\s+bool\s+METHOD\s*\()"},
      {"Python", R"(\bdef\s+METHOD\s*\(\s*self)"},
      {"Go or Swift", R"(\bfunc\s+METHOD\s*\()"},
      {"Kotlin", R"(\bfun\s+METHOD\s*\()"},
      {"Rust", R"(\bfn\s+METHOD\s*\()"},
      {"JavaScript",
       R"(\b(var|let|const)\s+METHOD\s*=|\bfunction\s+METHOD\s*\()"}};
  static const std::map<std::string, std::string> kEndings{
      {".java", "Java"}, {".cs", "C#"},         {".py", "Python"},
      {".go", "Go"},     {".swift", "Swift"},   {".kt", "Kotlin"},
      {".rs", "Rust"},   {".js", "JavaScript"}, {".ts", "TypeScript"},
      {".rb", "Ruby"},   {".php", "PHP"},       {".scala", "Scala"},
      {".dart", "Dart"}};
  static const RE2 kCpp(R"(\bpublic\s*:|#\s*include)");
  const std::string code = mask_non_code(source);
  if (RE2::PartialMatch(code, kCpp)) return "";
  const auto by_ending = kEndings.find(lower(path.extension().string()));
  if (by_ending != kEndings.end()) return by_ending->second;
  for (const auto& [language, signature] : kSignatures) {
    const RE2 pattern(replace_all(signature, "METHOD", in_any_style()));
    if (RE2::PartialMatch(code, pattern)) return language;
  }
  return "";
}

}  // namespace memolab::judge
