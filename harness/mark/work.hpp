// One student's uploads, unpacked into a folder of their own.
#pragma once

#include "harness/mark/student.hpp"

namespace memolab::mark {

class Work {
 public:
  explicit Work(const Student& student);

  const fs::path& folder() const { return folder_.path(); }

  std::vector<std::string> files;     // By their names within the folder.
  std::vector<std::string> troubles;  // What could not be read, and why.
  std::string fingerprint;

 private:
  struct Copier;

  TempFolder folder_;
};

}  // namespace memolab::mark
