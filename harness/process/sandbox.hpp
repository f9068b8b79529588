// Running strangers' code under bubblewrap.
#pragma once

#include <string>
#include <vector>

#include "harness/process/runner.hpp"

namespace memolab::process {

// Inside it there is no network and no home folder. The system's programs and
// libraries can be read, and only the command's own folder can be written.
class Sandbox {
 public:
  // `tool` is a program that must work inside, wherever it is installed.
  // It may also read the folders in `also`.
  explicit Sandbox(const fs::path& tool,
                   const std::vector<fs::path>& also = {});

  // Why commands will run without isolation; empty if they are isolated.
  const std::string& why_not_isolated() const { return why_not_isolated_; }

  // Paths in the command must be relative to its folder.
  Outcome run(Command command) const;

 private:
  std::vector<std::string> prefix_;
  std::string path_;
  std::string why_not_isolated_;
};

}  // namespace memolab::process
