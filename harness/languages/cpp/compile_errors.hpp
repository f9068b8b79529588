// Reading what a compiler or a linker complains of.
#pragma once

#include <string>
#include <vector>

namespace memolab::languages {

inline constexpr const char* kSolutionFile = "solution.cpp";

struct CompileError {
  enum Kind { kInCode, kUnknownName, kAtLinking, kOverLimit, kCompilerFault };

  Kind kind = kInCode;
  int line = 0;  // In kSolutionFile; 0 if it has no place there.
  std::string message;
  int earlier_line = 0;  // For a redefinition, where the first one is.
};

// Never empty: output that holds no known kind of error is a kCompilerFault.
std::vector<CompileError> parse_compile_errors(const std::string& output);

}  // namespace memolab::languages
