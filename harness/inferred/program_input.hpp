// A program's standard input, read as if it were a method's arguments.
#pragma once

#include <optional>

#include "harness/input/printed.hpp"

namespace memolab::inferred {

struct ProgramInput {
  Printed printed;
  std::vector<bool> ends_a_line;  // For each value.

  std::string text_of(const Values& values) const;  // In the same format.
};

// A number that counts the words of a later line, or the lines that follow,
// makes a list of those. The values get the usual names: n, m, a, s.
ProgramInput read_program_input(const std::string& text);

}  // namespace memolab::inferred
