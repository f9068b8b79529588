// Finding the C++ compilers of this machine.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab::judge {

inline constexpr int kLeetCodeClang = 19;

struct Compiler {
  fs::path program;
  std::vector<std::string> flags{};
  bool is_clang = false;
  int version = 0;

  std::string name() const;  // GCC 12
  bool is_as_new_as_leetcodes() const {
    return is_clang && version >= kLeetCodeClang;
  }
};

// The one that CXX names, or else the system's. Throws CannotWork if there is
// none.
Compiler default_compiler();

// The newest Clang and the newest GCC on the PATH, unless `first` is one of the
// same family that is as new.
std::vector<Compiler> fallback_compilers(const Compiler& first);

}  // namespace memolab::judge
