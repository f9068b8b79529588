#include "harness/judge/language.hpp"

#include <map>
#include <set>

#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/mask.hpp"

namespace memolab::judge {

bool has_cpp_ending(const fs::path& path) {
  static const std::set<std::string> kEndings{".cpp", ".cc", ".cxx", ".c++",
                                              ".cp"};
  return kEndings.contains(lower(path.extension().string()));
}

std::string other_language(const fs::path& path, const std::string& source) {
  // How each language introduces the method. People do save Java as .cpp.
  static const std::map<std::string, std::string> kSignatures{
      {"Java", R"(\bboolean\s+METHOD\s*\()"},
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
  static const Regex kCpp(R"(\bpublic\s*:|#\s*include)");
  const std::string code = mask_non_code(source);
  if (kCpp.matches(code)) return "";
  const auto by_ending = kEndings.find(lower(path.extension().string()));
  if (by_ending != kEndings.end()) return by_ending->second;
  for (const auto& [language, signature] : kSignatures) {
    const Regex pattern(
        replace_all(signature, "METHOD",
                    "([cC]anIWin|[cC]anWinNim|can_i_win|can_win_nim)"));
    if (pattern.matches(code)) return language;
  }
  return "";
}

}  // namespace memolab::judge
