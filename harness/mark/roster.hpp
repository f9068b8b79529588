// The class list, as a spreadsheet or a platform saves it.
#pragma once

#include <map>
#include <optional>

#include "harness/mark/sheet.hpp"
#include "harness/mark/student.hpp"

namespace memolab::mark {

// Canvas's export has a row of this name under the headings.
inline constexpr const char* kPointsPossible = "Points Possible";

struct Enrolled {
  std::string name;
  std::map<std::size_t, std::string> ids{};  // Logins too; by their columns.
  Words groups{};
  Words uploads{};      // Those that the teacher says are theirs.
  std::size_t row = 0;  // In the sheet.

  std::string first_id() const {
    return ids.empty() ? "" : ids.begin()->second;
  }
};

using Roster = std::vector<Enrolled>;

// Whether the column holds names, ids, groups or uploads.
bool says_who_is_who(const std::string& heading);

// The row of headings. What stands above it is a title.
std::optional<std::size_t> header_of(const Sheet& sheet);

// Throws BadInput if it names nobody.
Roster roster_in(const Sheet& sheet);

}  // namespace memolab::mark
