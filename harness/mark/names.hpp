// People's names, in any script, as they can be compared.
#pragma once

#include <set>

#include "harness/mark/student.hpp"

namespace memolab::mark {

// As composed UTF-8. A name that is not UTF-8 is read in the code page.
std::string decoded_name(const std::string& bytes, const char* code_page);

// A name without its letter case and its punctuation.
struct FoldedName {
  enum Accents { kKept, kDropped };

  explicit FoldedName(const std::string& name, Accents accents = kKept);

  Words words;
  std::string joined;
  // "Ada King Lovelace" is also lovelaceadaking, as Canvas writes it.
  std::set<std::string> spellings;
};

}  // namespace memolab::mark
