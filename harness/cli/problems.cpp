#include "harness/cli/problems.hpp"

#include "harness/cli/command.hpp"
#include "harness/folder/folder.hpp"
#include "harness/input/names.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {
namespace {

std::map<std::string, std::shared_ptr<const folder::Contents>> open_folders;

}  // namespace

OpenFolders::~OpenFolders() { open_folders.clear(); }

std::shared_ptr<const folder::Contents> folder_for(const std::string& word) {
  if (open_folders.contains(word)) return open_folders[word];
  const std::optional<fs::path> path = folder::folder_named(word);
  if (!path) return nullptr;
  return open_folders[word] =
             view::with_progress([&](const Progress& progress) {
               return folder::open_folder(
                   *path,
                   {.limits = process::judge_limits(process::kForever),
                    .may_go_unisolated = may_go_unisolated},
                   progress, warn);
             });
}

const Problem& problem_for(const std::string& word) {
  const auto contents = folder_for(word);
  return contents ? contents->problem : catalog::choose_problem(word);
}

std::shared_ptr<const Solution> solution_for(const Problem& problem,
                                             const std::string& variant,
                                             const std::string& map) {
  if (!problem.folder)
    return solutions::solution_of(catalog::choose(problem, variant, map).id());
  if (!map.empty())
    throw BadInput("--map goes with a compiled problem",
                   "memolab race FILE --maps");
  if (variant.empty()) return problem.reference;
  Words names;
  for (const auto& solution : problem.solutions) {
    names.push_back(solution->traits.name);
    if (variant == solution->traits.role ||
        variant == fs::path(names.back()).stem())
      return solution;
  }
  return problem
      .solutions[choose_name(variant, names, problem.name + " solution")];
}

}  // namespace memolab::cli
