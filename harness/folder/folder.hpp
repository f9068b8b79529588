// A problem that is a folder of plain files.
#pragma once

#include "harness/base/progress.hpp"
#include "harness/folder/contents.hpp"

namespace memolab::folder {

// Those that come with memolab.
std::vector<Manifest> shipped();

// The folder that a word names: as a path, or else by a shipped one's name,
// title or number. Nothing if it names a compiled problem. Throws BadInput if
// it names neither.
std::optional<fs::path> folder_named(const std::string& word);

bool is_folder(const std::string& path);  // Or its problem.toml.

// Its problem has its tests. They are made once, and then kept in the user's
// cache until the folder changes. Throws BadInput if the folder has a fault.
std::shared_ptr<const Contents> open_folder(const fs::path& folder,
                                            const languages::Settings& settings,
                                            const Progress& progress,
                                            const languages::Warn& warn);

}  // namespace memolab::folder
