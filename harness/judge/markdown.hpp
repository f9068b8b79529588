// The code in a Markdown write-up.
#pragma once

#include <string>

namespace memolab::judge {

struct FencedCode {
  std::string code;  // The C and C++ blocks, with every other line left empty.
  std::string other_language;  // Of a solution in some other block.
};

FencedCode fenced_code_of(const std::string& markdown);

}  // namespace memolab::judge
