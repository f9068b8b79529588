// What a pasted page says above its examples.
#pragma once

#include "harness/inferred/statement.hpp"

namespace memolab::authoring {

struct Prose {
  std::string title{};  // Empty if the page starts with none.
  int leetcode = 0;
  std::string statement{};
  Words promises{};  // Its sentences that limit the input.
};

Prose prose_of(const inferred::Statement& page);

}  // namespace memolab::authoring
