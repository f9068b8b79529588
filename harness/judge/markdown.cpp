#include "harness/judge/markdown.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/judge/language.hpp"

namespace memolab::judge {
namespace {

// People label a block wrongly, or not at all, so its contents count too.
void add_block(const std::string& label, const std::string& block,
               FencedCode& fenced) {
  static const RE2 kOurs(R"(c|cc|cpp|cxx|h|hpp|c\+\+\d*|cplusplus|)");
  const std::string language = other_language("", block);
  if (language.empty() &&
      (RE2::FullMatch(lower(label), kOurs) || defines_a_method(block))) {
    fenced.code += block;
    return;
  }
  fenced.code.append(std::count(block.begin(), block.end(), '\n'), '\n');
  if (fenced.other_language.empty()) fenced.other_language = language;
}

}  // namespace

FencedCode fenced_code_of(const std::string& markdown) {
  static const RE2 kOpening(
      R"(([\s>]*)(?:[-*] |\d+\. )?(```+|~~~+)[\s{.]*([\w+#]*)[^`]*)");
  static const RE2 kQuote(R"(^\s*> ?)");
  FencedCode fenced;
  std::string indent, fence, label, block;
  for (std::string line : lines_of(markdown)) {
    if (fence.empty()) {
      RE2::FullMatch(line, kOpening, &indent, &fence, &label);
      fenced.code += '\n';
      continue;
    }
    for (const char mark : indent) {
      if (mark == '>') RE2::Replace(&line, kQuote, "");
    }
    if (!trim(line).starts_with(fence)) {
      block += line + '\n';
      continue;
    }
    add_block(label, std::exchange(block, "") + '\n', fenced);
    fence.clear();
  }
  add_block(label, block, fenced);
  return fenced;
}

}  // namespace memolab::judge
