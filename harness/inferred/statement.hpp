// A problem's page, as it is pasted from a browser or saved as Markdown.
#pragma once

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace memolab::inferred {

inline constexpr Bytes kLargestStatement = kMiB;

struct Statement {
  struct Example {
    std::string input, output;
    std::string origin{};  // Its file and line, if it has them.
  };

  std::string text{};  // Without markup.
  std::vector<Example> examples{};
  Words limits{};    // A line each, in plain signs: 1 <= n <= 10^5
  Words readings{};  // "105 as 10^5", where a superscript must have been lost.
};

Statement read_statement(const std::string& page);

std::string plain_limit(const std::string& line);

}  // namespace memolab::inferred
