// Running strangers' code in isolation.
#pragma once

#include <string>
#include <vector>

#include "harness/process/runner.hpp"

namespace memolab::process {

// The first of these ways that works on this machine.
struct Isolation {
  enum Kind { kBubblewrap, kLandlock, kNone };

  Kind kind = kNone;
  fs::path program{};      // Which starts a command in that way.
  std::string why_none{};  // What is wrong with each.
};

const Isolation& isolation();

// Inside it there is no network and no home folder. The system's programs and
// libraries can be read, and only the command's own folder can be written.
// With Isolation::kNone it holds nothing back, so ask the user first.
class Sandbox {
 public:
  // `tool` is a program that must work inside, wherever it is installed.
  // It may also read the folders in `also`.
  explicit Sandbox(const fs::path& tool,
                   const std::vector<fs::path>& also = {});

  // Paths in the command must be relative to its folder. Throws CannotWork if
  // the command fails for lack of disk space.
  Outcome run(Command command) const;

 private:
  std::vector<fs::path> readable_;
  std::string path_;
};

}  // namespace memolab::process
