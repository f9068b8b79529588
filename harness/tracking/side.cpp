#include "harness/tracking/side.hpp"

#include <functional>

#include "harness/base/error.hpp"
#include "harness/bench/run_file.hpp"
#include "harness/tracking/build_cache.hpp"

namespace memolab::tracking {
namespace {

Side side_of(const std::string& label, const measure::Build& build) {
  const measure::About about = measure::about(build);
  return {label,           process::this_machine().id,
          about.toolchain, build,
          about.tracked,   {}};
}

std::function<Side()> recipe_for(const std::string& name, const Filter& wanted,
                                 const Progress& progress) {
  std::error_code ignored;
  if (fs::is_regular_file(name, ignored)) {
    return [name, run = bench::read_run(name)] {
      return Side{name, run.machine.id, run.toolchain, {},
                  {},   run.benchmarks, run.partial};
    };
  }
  if (const measure::Build build{fs::absolute(name, ignored)};
      !name.empty() && build.exists()) {
    return [=] { return side_of(name, build); };
  }
  const bool is_working_tree = name.empty() || name == ".";
  try {
    const Repository repository;
    const std::string commit =
        is_working_tree ? "" : repository.commit_of(name);
    const std::string brief = commit.substr(0, 8);
    const std::string label = is_working_tree ? "the working tree"
                              : commit.starts_with(name)
                                  ? brief
                                  : name + " (" + brief + ")";
    return [label, &wanted, &progress,
            code = is_working_tree ? repository.code_of_working_tree()
                                   : repository.code_at(commit)] {
      return side_of(label, build_workers(code, label, wanted, progress));
    };
  } catch (const BadInput& error) {
    throw BadInput(
        (is_working_tree
             ? "there is no working tree here to compare with"
             : "'" + name +
                   "' is not a run file, a build folder or a git revision") +
            "\n" + error.what(),
        !is_working_tree && fs::is_directory(name, ignored) ? "build it first"
                                                            : error.hint);
  }
}

}  // namespace

std::vector<Side> open_sides(const std::vector<std::string>& names,
                             const Filter& wanted, const Progress& progress) {
  std::vector<std::function<Side()>> recipes;
  recipes.reserve(names.size());
  for (const std::string& name : names)
    recipes.push_back(recipe_for(name, wanted, progress));
  std::vector<Side> sides;
  sides.reserve(names.size());
  for (const auto& recipe : recipes) sides.push_back(recipe());
  return sides;
}

}  // namespace memolab::tracking
