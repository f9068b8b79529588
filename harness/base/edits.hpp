// Writing a file again without losing what the user changed in it.
#pragma once

#include <optional>
#include <string>

#include "harness/base/files.hpp"

namespace memolab {

// A file that memolab writes, and a record of what it wrote there last.
struct RecordedFile {
  fs::path file;
  fs::path record;

  bool was_last_given(const std::string& text) const;
  bool is_as_written() const;

  // Anything else that the file holds is first copied to a name beside it,
  // which is returned.
  std::optional<fs::path> write(const std::string& text) const;
};

}  // namespace memolab
