// The class list, as a spreadsheet or a platform saves it.
#pragma once

#include <map>

#include "harness/mark/student.hpp"

namespace memolab::mark {

struct Enrolled {
  std::string name;
  std::map<std::size_t, std::string> ids{};  // Logins too; by their columns.
  Words groups{};
  Words uploads{};  // Those that the teacher says are theirs.

  std::string first_id() const {
    return ids.empty() ? "" : ids.begin()->second;
  }
};

using Roster = std::vector<Enrolled>;

// Throws BadInput, with the cause.
Roster read_roster(const fs::path& file);

}  // namespace memolab::mark
