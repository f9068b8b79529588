// A problem.toml, from a teacher's statement and solutions.
#pragma once

#include "harness/folder/manifest.hpp"
#include "harness/own/task.hpp"

namespace memolab::authoring {

struct Request {
  fs::path folder;
  own::Request own;
  fs::path cases{};  // A folder of fixed tests.
  std::string answers{}, generator{}, validator{}, checker{};
};

struct Draft {
  folder::Manifest manifest;  // With no verdicts but WA on an example.
  std::map<fs::path, fs::path> files{};  // To copy: by the name in the folder.
  Words notes{};
};

// Throws BadInput.
Draft draft_of(const Request& request);

}  // namespace memolab::authoring
