// The class list, as a spreadsheet or a platform saves it.
#pragma once

#include "harness/mark/students.hpp"

namespace memolab::mark {

struct Enrolled {
  std::string name;
  std::vector<std::string> ids{};  // Numbers, logins and addresses.
};

// Throws BadInput, with the cause.
std::vector<Enrolled> read_roster(const fs::path& file);

// Adds those who handed in nothing. Throws BadInput if a name fits several.
void join_roster(const std::vector<Enrolled>& roster,
                 std::vector<Student>& students);

}  // namespace memolab::mark
