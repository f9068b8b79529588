// One row for each student, from a batch, the roster and earlier batches.
#pragma once

#include "harness/mark/row.hpp"

namespace memolab::mark {

// The roster as the rows remember it: empty if they were marked without one.
Roster roster_behind(const Rows& earlier);

// Sorted by name. A new row has no mark yet, and takes over the feedback file
// and the score of the row that it replaces. Throws BadInput if it is in doubt
// who is who.
Rows rows_for(const std::vector<Student>& batch, const Roster& roster,
              const Rows& earlier);

}  // namespace memolab::mark
