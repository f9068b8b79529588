// Building revisions of the repository out of the way, and keeping the builds.
#pragma once

#include <optional>
#include <string>

#include "harness/base/progress.hpp"
#include "harness/measure/build.hpp"

namespace memolab::tracking {

// The git repository around the current folder. It is only ever read.
class Repository {
 public:
  static std::optional<Repository> find();

  std::optional<std::string> commit_of(const std::string& revision) const;

  // Each throws CannotWork if the build fails.
  measure::Build build_commit(const std::string& commit,
                              const Progress& progress) const;
  measure::Build build_working_tree(const Progress& progress) const;

 private:
  explicit Repository(fs::path root) : root_(std::move(root)) {}

  fs::path root_;
};

}  // namespace memolab::tracking
