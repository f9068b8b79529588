// Telling code that is at fault from code that is newer than the tools here.
#pragma once

#include <re2/re2.h>

#include <string>
#include <vector>

namespace memolab::languages {

// A part of a language or of its library that came with a certain version.
struct Novelty {
  std::string pattern;  // For an error's message, and then its line of code.
  int since = 0;
  std::string remedy;
};

// A sentence if the error speaks of something newer than `installed`.
inline std::string advice_on_versions(const std::vector<Novelty>& novelties,
                                      int installed, const std::string& error) {
  for (const Novelty& novelty : novelties) {
    if (installed < novelty.since && RE2::PartialMatch(error, novelty.pattern))
      return "The code may be valid all the same: " + novelty.remedy;
  }
  return "";
}

}  // namespace memolab::languages
