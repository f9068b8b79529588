// Whose files are whose, in a class's folder.
#pragma once

#include "harness/mark/roster.hpp"

namespace memolab::mark {

struct Download {
  fs::path folder;
  bool was_an_archive = false;
  std::string layout{};         // Empty if it is to be recognised.
  std::vector<fs::path> own{};  // The teacher's files, which may lie in it.
  Roster known{};  // Whoever is on the roster or was marked before.
};

struct Uploads {
  std::vector<Student> students;
  Words set_aside{};  // Tables and the like, which are nobody's work.
};

// Throws BadInput if it is in doubt who is who.
Uploads students_in(const Download& download);

}  // namespace memolab::mark
