// A folder's tests with their answers, and the text that keeps them.
#pragma once

#include <map>

#include "harness/catalog/problem.hpp"

namespace memolab::folder {

struct Tests {
  Inputs small{}, edges{}, seeded{};
  Inputs large{};  // The hardest first.
  std::map<Values, Value> answers{};
};

// A line a test, in the fields of harness/input/wire.hpp.
std::string tests_text(const Tests& tests);
Tests tests_from(const std::string& text, const Problem& problem);

}  // namespace memolab::folder
