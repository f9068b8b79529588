// One attempt's share of a file: its class, and whatever else compiles with it.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "harness/judge/outline.hpp"

namespace memolab::judge {

struct Diagnostic {
  int line = 0;  // In the learner's file; 0 if it has no place there.
  std::string message;
  int earlier_line = 0;  // For a redefinition, where the first one is.
};

std::vector<Diagnostic> parse_diagnostics(const std::string& compiler_output);

inline constexpr const char* kSolutionFile = "solution.cpp";

class Excerpt {
 public:
  // Starts without main, prose, and other classes of the same name.
  Excerpt(const Outline& outline, const Attempt& attempt);

  std::string source() const;
  std::string entry_point()
      const;  // Defines the function that the driver calls.
  std::vector<std::string> notes() const;

  // Preprocessor input that prints the number of each piece that includes a
  // header which does not exist.
  std::string header_probe() const;
  void leave_out_headers(const std::string& probe_output);

  // Leaves out the pieces at fault, unless the attempt itself is one of them.
  // Returns whether anything changed.
  bool leave_out_faulty(const std::vector<Diagnostic>& errors);

 private:
  std::size_t piece_on(int line) const;
  bool is_own(std::size_t piece) const;

  const Outline& outline_;
  Attempt attempt_;
  std::map<std::size_t, std::string>
      left_out_;  // With a note, if it merits one.
  std::vector<std::size_t> own_;
};

}  // namespace memolab::judge
