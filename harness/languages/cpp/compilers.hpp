// Finding the C++ compilers of this machine.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab::languages {

struct Compiler {
  fs::path program;
  std::vector<std::string> flags{};
  bool is_clang = false;
  int version = 0;

  std::string name() const;  // GCC 12
};

// The one that CXX names, or else the system's. Throws CannotWork if there is
// none.
Compiler default_compiler();

// The newest Clang and the newest GCC on the PATH, unless `first` is one of the
// same family that is as new.
std::vector<Compiler> fallback_compilers(const Compiler& first);

// What to install, if the error shows that the code is newer than any of these
// compilers or their library. Otherwise empty.
std::string advice_on_compilers(const std::string& error,
                                const std::vector<Compiler>& tried);

}  // namespace memolab::languages
