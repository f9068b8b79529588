#include "harness/languages/markdown.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab::languages {

std::vector<FencedBlock> fenced_blocks_of(const std::string& markdown) {
  static const RE2 kOpening(
      R"(([\s>]*)(?:[-*] |\d+\. )?(```+|~~~+)[\s{.]*([\w+#]*)[^`]*)");
  static const RE2 kQuote(R"(^\s*> ?)");
  std::vector<FencedBlock> blocks;
  std::string indent, fence, label;
  int number = 0;
  for (std::string line : lines_of(markdown)) {
    ++number;
    if (fence.empty()) {
      if (RE2::FullMatch(line, kOpening, &indent, &fence, &label))
        blocks.push_back({lower(label), number + 1});
      continue;
    }
    for (const char mark : indent) {
      if (mark == '>') RE2::Replace(&line, kQuote, "");
    }
    if (trim(line).starts_with(fence)) {
      fence.clear();
    } else {
      blocks.back().code += line + '\n';
    }
  }
  return blocks;
}

std::string in_their_places(const std::vector<FencedBlock>& blocks) {
  std::string text;
  std::ptrdiff_t line = 1;
  for (const FencedBlock& block : blocks) {
    text += std::string(block.first_line - line, '\n') + block.code;
    line = block.first_line +
           std::count(block.code.begin(), block.code.end(), '\n');
  }
  return text;
}

}  // namespace memolab::languages
