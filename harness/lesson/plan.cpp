#include "harness/lesson/plan.hpp"

#include <fmt/format.h>

#include "harness/input/names.hpp"
#include "harness/languages/languages.hpp"
#include "harness/languages/submissions.hpp"
#include "harness/own/entries.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::lesson {
namespace {

std::string language_named(const std::string& typed) {
  if (const auto* language = languages::language_by_ending(lower(typed)))
    return language->name;
  Words names;
  for (const auto* language : languages::all_languages())
    names.push_back(lower(language->name));
  return languages::all_languages()[choose_name(typed, names, "language")]
      ->name;
}

std::map<std::string, fs::path> translations_of(const Problem& problem,
                                                const std::string& language) {
  std::map<std::string, fs::path> files;
  if (problem.folder) return files;
  std::error_code missing;
  for (const fs::path& file : fs::directory_iterator(
           measure::this_build().folder / "share/memolab-translations" /
               problem.name / lower(language),
           missing)) {
    if (catalog::find_variant(problem, file.stem().string()) != nullptr)
      files[file.stem()] = file;
  }
  return files;
}

}  // namespace

Plan plan_for(const Problem& problem, const std::string& typed_language) {
  Plan plan{.problem = &problem,
            .steps = solutions::steps_of(problem, solutions::Rivals::kLeftOut)};
  const std::string first = plan.steps.front()->traits.language;
  const std::string language =
      typed_language.empty() ? first : language_named(typed_language);
  plan.translations = translations_of(problem, language);
  if (!plan.translations.empty()) return plan;
  std::erase_if(plan.steps, [&](const auto& step) {
    return step->traits.language != language;
  });
  if (plan.steps.empty())
    throw BadInput(
        fmt::format("{} has no solution in {}", problem.name, language),
        "--language " + lower(first));
  return plan;
}

bool comes_with_memolab(const Problem& problem) {
  return !problem.folder || fs::path(problem.folder->path).parent_path() ==
                                measure::this_build().folder / "share/memolab";
}

std::shared_ptr<const Solution> built_translation(const Problem& problem,
                                                  const fs::path& file) {
  const own::Entry entry =
      own::entries_of(
          languages::find_submissions({file}, languages::Authors::kSeveral,
                                      {&problem})
              .found,
          {.problem = &problem, .limits = {}, .compile_limit = Seconds(60)})
          .at(0);
  if (entry.rejected)
    throw CannotWork(fmt::format("{} can't be run: {}", file.string(),
                                 entry.rejected->what()));
  return entry.solution;
}

}  // namespace memolab::lesson
