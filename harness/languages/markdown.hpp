// The code in a Markdown write-up.
#pragma once

#include <string>
#include <vector>

namespace memolab::languages {

struct FencedBlock {
  std::string label;  // In lower case.
  int first_line = 0;
  std::string code{};
};

std::vector<FencedBlock> fenced_blocks_of(const std::string& markdown);

// The blocks on their own lines, with every other line left empty.
std::string in_their_places(const std::vector<FencedBlock>& blocks);

}  // namespace memolab::languages
