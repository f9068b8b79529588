// Reading environment variables.
#pragma once

#include <cstdlib>
#include <string>

namespace memolab {

// An empty variable counts as unset.
inline std::string variable(const std::string& name,
                            const std::string& fallback = "") {
  const char* value = std::getenv(name.c_str());
  return value == nullptr || *value == '\0' ? fallback : value;
}

}  // namespace memolab
