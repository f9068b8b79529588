// Which program holds a solver.
#pragma once

#include <string>

namespace memolab {

// For "timer" and PROBLEM/VARIANT/MAP, timer_PROBLEM_VARIANT.
inline std::string worker_name(const std::string& kind, std::string solver) {
  const std::size_t slash = solver.find('/');
  if (slash != std::string::npos) solver[slash] = '_';
  return kind + "_" + solver.substr(0, solver.find('/'));
}

}  // namespace memolab
