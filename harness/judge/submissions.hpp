// Finding the solutions to judge.
#pragma once

#include <string>
#include <vector>

#include "harness/judge/outline.hpp"

namespace memolab::judge {

struct Submission {
  fs::path file;
  Outline outline{};
  std::string why_unreadable{};
};

struct Submissions {
  std::vector<Submission> found;
  std::vector<std::string> passed_over;  // Neither a solution nor part of one.
};

// From a folder, at any depth, come the files with a C or C++ ending and any
// others that hold a solution. A solution in several files goes by the one that
// defines the method. Throws BadInput if a path does not exist or nothing is
// found.
Submissions find_submissions(const std::vector<std::string>& paths);

}  // namespace memolab::judge
