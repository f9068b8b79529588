#include "harness/languages/languages.hpp"

#include <re2/re2.h>

#include <map>

#include "harness/base/text.hpp"
#include "harness/input/names.hpp"
#include "harness/languages/cpp/cpp.hpp"
#include "harness/languages/cpp/entry_point.hpp"
#include "harness/languages/cpp/mask.hpp"
#include "harness/languages/java/java.hpp"
#include "harness/languages/python/python.hpp"
#include "harness/languages/starter/starter.hpp"

namespace memolab::languages {
namespace {

struct Foreign {
  const char* name;
  const char* endings;
  const char* before_method = nullptr;  // In its definition.
};

const std::vector<Foreign>& foreign_languages() {
  static const std::vector<Foreign> kAll{
      {"C#", "cs|csharp|c#", R"(public\s+bool)"},
      {"Go", "go|golang"},
      {"Swift", "swift"},
      {"Go or Swift", "-", "func"},
      {"Kotlin", "kt|kotlin", "fun"},
      {"Rust", "rs|rust", "fn"},
      {"JavaScript", "js|javascript", "(var|let|function)"},
      {"TypeScript", "ts|typescript"},
      {"Ruby", "rb|ruby"},
      {"PHP", "php"},
      {"Scala", "scala"},
      {"Dart", "dart"}};
  return kAll;
}

// Matches each method, as any language would write it: twoWords, two_words.
std::string method_in_any_style(const Problems& problems) {
  std::string pattern = any_method(problems);
  RE2::GlobalReplace(&pattern, "[A-Z]", R"(_?\0)");
  return "(?i:" + pattern + ")";
}

}  // namespace

const std::vector<const Language*>& all_languages() {
  static const std::vector<const Language*> kAll{
      &cpp_language(), &python_language(), &java_language()};
  return kAll;
}

std::string starter(const Problem& problem, const std::string& typed) {
  if (lower(typed) == "c") {
    if (!has_form_in_c(problem))
      throw BadInput(problem.title + " has no form in C", "c++");
    return starter_in(c_form(), problem);
  }
  if (const Language* language = language_by_ending(lower(typed)))
    return starter_in(*language->form, problem);
  Words names;
  for (const Language* language : all_languages())
    names.push_back(lower(language->name));
  return starter_in(
      *all_languages()[choose_name(typed, names, "language")]->form, problem);
}

const Language* language_by_ending(const std::string& ending) {
  for (const Language* language : all_languages()) {
    if (RE2::FullMatch(ending, language->endings)) return language;
  }
  return nullptr;
}

// People do save Java as .cpp, so that ending alone decides nothing.
std::string language_of(const std::string& ending, const std::string& text,
                        const Problems& problems) {
  const Language &cpp = cpp_language(), *by_ending = language_by_ending(ending);
  if (by_ending != nullptr && by_ending != &cpp) return by_ending->name;
  for (const Foreign& foreign : foreign_languages()) {
    if (RE2::FullMatch(ending, foreign.endings)) return foreign.name;
  }
  const std::string code = mask_non_code(text);
  if (RE2::PartialMatch(code, R"(\bpublic\s*:|#\s*include\s*[<"])"))
    return cpp.name;
  // A method in C++ may look the same, so something has to be Java's own.
  static const RE2 kOnlyJava(
      R"(\b([bB]oolean\s|String\s|Integer\b|Math\.|import\s+java|int\s*\[\]|(public|private)\s+(static|class|int|long)\b))");
  if (RE2::PartialMatch(code, kOnlyJava) &&
      java_language().defines(text, any_method(problems)))
    return java_language().name;
  for (const Foreign& foreign : foreign_languages()) {
    if (foreign.before_method != nullptr &&
        RE2::PartialMatch(code, std::string(R"(\b)") + foreign.before_method +
                                    R"(\s+)" + method_in_any_style(problems) +
                                    R"(\s*[(=])"))
      return foreign.name;
  }
  for (const Language* language : all_languages()) {
    if (language->defines(text, any_method(problems))) return language->name;
  }
  return cpp.name;
}

const Language* find_language(const std::string& name) {
  for (const Language* language : all_languages()) {
    if (language->name == name) return language;
  }
  return nullptr;
}

}  // namespace memolab::languages
