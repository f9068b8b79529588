// A student, and what they handed in.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"

namespace memolab::mark {

// A file or a folder, and the name that its student gave it.
struct Upload {
  fs::path path;
  fs::path name;
  const char* code_page = "cp437";  // Of the names in it that are not UTF-8.

  bool operator==(const Upload&) const = default;
};

struct Student {
  std::string name;
  std::string id{};
  bool is_late = false;
  std::vector<Upload> uploads{};
  std::string name_in_zip{};  // Of feedback that the platform would take back.

  // "Ada King 12", which tells namesakes apart.
  std::string label() const {
    return id.empty() || id == name ? name : name + " " + id;
  }
};

}  // namespace memolab::mark
