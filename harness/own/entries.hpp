// Building every attempt in some files.
#pragma once

#include "harness/languages/attempts.hpp"

namespace memolab::own {

// An attempt, or a file in which none was found.
struct Entry {
  std::string
      name;  // Enough of its path, and its line, to tell it from the rest.
  languages::Submission submission;
  languages::Attempt attempt{};
  std::shared_ptr<Solution> solution{};
  std::optional<languages::Rejected> rejected{};  // If it has no solution.
};
using Entries = std::vector<Entry>;

// Throws CannotWork if a language is missing that memolab can't do without.
Entries entries_of(const std::vector<languages::Submission>& submissions,
                   const languages::Settings& settings);

}  // namespace memolab::own
