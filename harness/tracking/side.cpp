#include "harness/tracking/side.hpp"

#include <functional>

#include "harness/base/error.hpp"
#include "harness/bench/run_file.hpp"
#include "harness/tracking/revisions.hpp"

namespace memolab::tracking {
namespace {

Side side_of(const std::string& label, const measure::Build& build) {
  const measure::About about = measure::about(build);
  return {label,           process::this_machine().id,
          about.toolchain, build,
          about.tracked,   {}};
}

std::function<Side()> recipe_for(const std::string& name,
                                 const Progress& progress) {
  std::error_code ignored;
  if (fs::is_regular_file(name, ignored)) {
    return [name, run = bench::read_run(name)] {
      return Side{name, run.machine.id, run.toolchain, {}, {}, run.benchmarks};
    };
  }
  if (const measure::Build build{fs::absolute(name, ignored)};
      !name.empty() && build.exists()) {
    return [=] { return side_of(name, build); };
  }
  const auto repository = Repository::find();
  if (name.empty() || name == ".") {
    if (!repository)
      throw BadInput("there is no working tree here to compare with",
                     "name both sides");
    return [=] {
      return side_of("the working tree",
                     repository->build_working_tree(progress));
    };
  }
  const auto commit = repository ? repository->commit_of(name) : std::nullopt;
  if (!commit) {
    throw BadInput(
        "'" + name + "' is not a run file, a build folder or a git revision",
        fs::is_directory(name, ignored) ? "build it first"
                                        : "memolab compare HEAD~1");
  }
  const std::string brief = commit->substr(0, 8);
  const std::string label =
      commit->starts_with(name) ? brief : name + " (" + brief + ")";
  return [=] {
    return side_of(label, repository->build_commit(*commit, progress));
  };
}

}  // namespace

std::vector<Side> open_sides(const std::vector<std::string>& names,
                             const Progress& progress) {
  std::vector<std::function<Side()>> recipes;
  recipes.reserve(names.size());
  for (const std::string& name : names)
    recipes.push_back(recipe_for(name, progress));
  std::vector<Side> sides;
  sides.reserve(names.size());
  for (const auto& recipe : recipes) sides.push_back(recipe());
  return sides;
}

}  // namespace memolab::tracking
