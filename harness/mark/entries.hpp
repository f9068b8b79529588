// The files and folders in a download.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab::mark {

// Sorted, and without hidden files or what archivers and editors leave behind.
std::vector<fs::path> entries_of(const fs::path& folder);

bool is_folder(const fs::path& entry);

std::string stem_of(
    const fs::path& entry);  // A file's name without its ending.

}  // namespace memolab::mark
