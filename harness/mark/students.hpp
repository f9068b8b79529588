// Whose files are whose, in a class's folder as a platform lays it out.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab::mark {

// A file or a folder, and the name that its student gave it.
struct Upload {
  fs::path path;
  fs::path name;
};

struct Student {
  std::string name;
  std::string id{};
  bool is_late = false;
  std::vector<Upload> uploads{};
  bool is_off_the_roster = false;
  std::string roster_name{}, roster_id{};
};

// An archiver's, an editor's or a system's own.
bool is_litter(const fs::path& entry);

std::vector<fs::path> entries_of(const fs::path& folder);  // Sorted, no litter.

// `own` are the teacher's files and folders, which may lie among the class's.
std::vector<Student> students_in(fs::path folder, bool was_an_archive,
                                 const std::vector<fs::path>& own);

}  // namespace memolab::mark
