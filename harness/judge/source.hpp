// A learner's file as one text, with its own headers put in their places.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab::judge {

inline constexpr Bytes kLargestSource = kMiB;

struct Source {
  struct Origin {
    std::size_t file = 0;
    int line = 0;
  };

  std::string text;
  std::vector<fs::path> files{};  // The one that was asked for comes first.
  std::vector<Origin> origins{};  // Of each line; empty if they are its own.
  bool is_markdown = false;
  std::string other_language{};  // Its name, if this is not C or C++.

  Origin origin_of(int line) const;
  int own_line(int line) const;  // 0 if it comes from another file.
  std::string place(int first, int last) const;  // "lines 3 to 5 of a.h"
};

// A header is taken from the file's folder, from below it or from ../include,
// and brings along the source file of the same name. Of Markdown only fenced C
// and C++ is kept. Throws BadInput if the file can't be read or is not text.
Source read_source(const fs::path& file);

}  // namespace memolab::judge
