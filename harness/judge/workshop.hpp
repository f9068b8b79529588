// The compiler, the sandbox and the driver: what judging any file needs.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "harness/process/sandbox.hpp"

namespace memolab::judge {

class Workshop {
 public:
  // Throws CannotWork if there is no compiler.
  explicit Workshop(Seconds compile_limit);

  const process::Sandbox& sandbox() const { return sandbox_; }
  const process::Limits& compile_limits() const { return limits_; }

  // Puts the prelude and the compiled driver into a folder.
  void furnish(const fs::path& folder) const;

  process::Outcome compile(const fs::path& folder,
                           std::vector<std::string> arguments,
                           const std::string& input = "") const;

 private:
  fs::path compiler_;
  process::Sandbox sandbox_;
  process::Limits limits_;
  std::string driver_object_;
};

}  // namespace memolab::judge
