// Reading files, writing them atomically, and temporary folders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/units.hpp"

namespace memolab {

namespace fs = std::filesystem;

BadInput cannot_read(const std::string& path, const std::string& cause);

// Throws BadInput if the file is missing, unreadable or larger than `limit`.
// The message calls it `name`, or else by its path.
std::string read_file(const fs::path& path, Bytes limit = 64 * kMiB,
                      fs::path name = {});

// The contents, or nothing if the file can't be read.
std::string read_if_present(const fs::path& path);

// Readers see the old contents or the new, never a part. Makes the folder.
void write_file(const fs::path& path, std::string_view contents);

// For a temporary folder: quicker, and never through a link of that name.
void write_scratch(const fs::path& path, std::string_view contents);

fs::path cache_folder();  // The user's, for memolab.

// Marks a folder in the cache as used now, and removes those beside it that
// have not been for 14 days.
void mark_used_and_prune(const fs::path& folder);

// A device or a pipe, which is written to and not replaced.
bool is_stream(const fs::path& path);

// Fails now, before minutes of work, if write_file would fail later.
void require_writable(const fs::path& path);

class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& name) const { return path_ / name; }

 private:
  DeferInterrupts until_removed_;
  fs::path path_;
};

}  // namespace memolab
