// Which row of the roster an upload belongs to.
#pragma once

#include <span>

#include "harness/mark/roster.hpp"

namespace memolab::mark {

using Members = std::vector<const Enrolled*>;

// Whether the roster has the student's name or login.
bool is_known_in(const Roster& roster, const Student& student);

// For each student their row, the rows of their group, or none. Throws
// BadInput if one could be several people, or several could be one.
std::vector<Members> match_with(const Roster& roster,
                                std::span<const Student> students);

// Throws BadInput if an upload that fits no row may be an absent student's.
void require_no_likeness(std::span<const Student> strangers,
                         const Members& absent);

}  // namespace memolab::mark
