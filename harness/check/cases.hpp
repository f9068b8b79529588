// A user's table of inputs and expected answers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/catalog/problem.hpp"

namespace memolab::check {

struct Case {
  int line = 0;
  Input input;
  Value answer;
};

struct Cases {
  std::string file;
  const Problem* problem = nullptr;
  std::vector<Case> rows;
};

// Works out the problem from the columns, unless it is given. Throws BadInput,
// naming the line, for a row that it can't read.
Cases parse_cases(std::string_view bytes, const std::string& file,
                  const Problem* problem);

}  // namespace memolab::check
