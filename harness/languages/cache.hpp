// Files that are slow to make and the same in every run.
#pragma once

#include <functional>
#include <string>

#include "harness/base/files.hpp"

namespace memolab::languages {

// A text that changes when the program or the folder is installed anew.
std::string stamp_of(const fs::path& path);

// A folder in the user's cache. If that can't be written, nothing is kept.
class Cache {
 public:
  // It serves this very `tool`. `recipe` holds all else that its files depend
  // on.
  Cache(const fs::path& tool, const std::string& recipe);

  const fs::path& folder() const { return folder_; }  // Empty if there is none.
  bool has(const fs::path& name) const;

  // The file appears whole or not at all, whatever other runs are doing.
  void keep(const fs::path& name, const fs::path& file) const;

  // Copies the kept file to `file`, or else keeps what `make` leaves there.
  // `make` must throw if it fails, since it may have left a part.
  void fetch(const fs::path& name, const fs::path& file,
             const std::function<void()>& make) const;

 private:
  fs::path folder_;
};

}  // namespace memolab::languages
