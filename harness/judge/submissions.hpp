// Finding the files to judge.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab::judge {

inline constexpr Bytes kLargestSource = kMiB;

struct Submissions {
  std::vector<fs::path> files;
  std::vector<std::string> passed_over;  // In a folder, but no solution.
};

// A named file is always judged. From a folder, at any depth, come the files
// with a C++ ending and any others that hold a solution. Throws BadInput if a
// path does not exist or nothing is found.
Submissions find_submissions(const std::vector<std::string>& paths);

// Throws BadInput if it can't be read or is not text.
std::string read_source(const fs::path& file);

}  // namespace memolab::judge
