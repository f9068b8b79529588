// Putting a probe into each recursive function of a C++ source.
#pragma once

#include <string>

namespace memolab::languages {

struct Probed {
  std::string source;  // Every line keeps its number.
  std::string table;   // Defines the functions of kit/probe.hpp.
};

// Without `with_values` calls are only counted, which compiles more often.
Probed with_probes(const std::string& source, bool with_values);

}  // namespace memolab::languages
