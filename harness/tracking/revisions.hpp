// The project's code at a revision of its git repository, which is only read.
#pragma once

#include <map>
#include <string>

#include "harness/base/files.hpp"

namespace memolab::tracking {

// The files that can change what the workers do, by their paths in the project.
using Code = std::map<fs::path, std::string>;

class Repository {
 public:
  // The one around the current folder; the project may be a folder of it.
  // Throws BadInput, with git's own words, if there is none that git will read.
  Repository();

  // Throws BadInput, with git's own words, if it names no commit.
  std::string commit_of(const std::string& revision) const;

  Code code_at(const std::string& commit) const;
  Code code_of_working_tree() const;

 private:
  fs::path project_;
};

}  // namespace memolab::tracking
