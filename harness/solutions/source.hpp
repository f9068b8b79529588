// A learner's code as one text, and where each of its lines comes from.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"

namespace memolab {

inline constexpr Bytes kLargestSource = kMiB;

struct Source {
  struct Origin {
    std::size_t file = 0;
    int line = 0;
  };

  std::string text;
  std::vector<fs::path> files{};  // The one that was asked for comes first.
  Problems problems = catalog::all_problems();  // Those that it may solve.
  std::vector<Origin> origins{};  // Of each line; empty if they are its own.
  bool is_markdown = false;
  std::vector<int> cell_starts{};  // Of a notebook: each cell's first line.
  std::map<std::string, std::string> modules{};  // Files that stay apart.
  std::vector<std::string> notes{};              // On its other files.

  // Methods that solve a problem under another name than its own.
  std::map<std::string, const Problem*> renamed{};

  std::map<std::string, const Problem*> methods() const;  // All to look for.
  Origin origin_of(int line) const;
  int own_line(int line) const;  // 0 if it comes from another file.
  std::string text_of(int line) const;
  std::string place(int first, int last) const;  // "lines 3 to 5 of a.h"
};

// Throws BadInput if the file can't be read or is not plain text.
std::string read_text(const fs::path& file, Bytes limit = kLargestSource);

// Once links are followed. The judge reads a solution's files outside the
// sandbox, so a solution must not be able to name any other.
bool is_file_within(const fs::path& file, const fs::path& folder);

std::string ending_of(const fs::path& file);  // "cpp", in lower case.

}  // namespace memolab
