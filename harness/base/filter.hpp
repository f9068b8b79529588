// The names that a --filter option asks for.
#pragma once

#include <re2/re2.h>

#include <string>

#include "harness/base/error.hpp"

namespace memolab {

class Filter {
 public:
  // Throws BadInput if the regular expression is malformed.
  explicit Filter(const std::string& expression)
      : pattern_(expression, RE2::Quiet) {
    if (pattern_.ok()) return;
    throw BadInput(
        "'" + expression + "' is not a regular expression: " + pattern_.error(),
        "one such as '.*_memo/std'");
  }

  bool matches(const std::string& name) const {
    return RE2::PartialMatch(name, pattern_);
  }

 private:
  RE2 pattern_;
};

}  // namespace memolab
