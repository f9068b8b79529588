// Reading a sanitizer's report.
#pragma once

#include <string>

namespace memolab::judge {

bool is_sanitizer_report(const std::string& errors);

struct Finding {
  std::string cause;
  int line = 0;  // The innermost line of the learner's file; 0 if none shows.
};

Finding read_sanitizer_report(const std::string& errors);

}  // namespace memolab::judge
