// The problem, and the solution, that a command's words name.
#pragma once

#include "harness/folder/contents.hpp"

namespace memolab::cli {

inline bool may_go_unisolated = false;  // --no-isolation

// Keeps the folders that a command opens, and then removes what they built.
class OpenFolders {
 public:
  OpenFolders() = default;
  OpenFolders(const OpenFolders&) = delete;
  OpenFolders& operator=(const OpenFolders&) = delete;
  ~OpenFolders();
};

// Null if the word names a compiled problem. Throws BadInput.
std::shared_ptr<const folder::Contents> folder_for(const std::string& word);

// By a name, a number or a folder. Throws BadInput.
const Problem& problem_for(const std::string& word);

// An empty `variant` means the reference. Throws BadInput.
std::shared_ptr<const Solution> solution_for(const Problem& problem,
                                             const std::string& variant,
                                             const std::string& map);

}  // namespace memolab::cli
