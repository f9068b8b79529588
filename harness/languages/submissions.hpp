// Finding the solutions to judge.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

// Solutions by several authors may not use each other's files.
enum class Authors { kOne, kSeveral };

// From a folder, at any depth, come the files with a language's ending and any
// others that hold a solution. A solution in several files goes by the one that
// defines the method. Throws BadInput if a path does not exist.
Submissions find_submissions(
    const Words& paths, Authors authors = Authors::kSeveral,
    const Problems& problems = catalog::all_problems());

// The problems whose method it defines, by its text alone.
Problems problems_in(const Submission& submission);

}  // namespace memolab::languages
