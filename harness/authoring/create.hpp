// Making a problem's folder.
#pragma once

#include "harness/authoring/draft.hpp"
#include "harness/authoring/review.hpp"

namespace memolab::authoring {

// Writes the folder, and reviews it. A solution that is only slow gets its
// verdict written down; one that disagrees is left for the teacher to explain.
// Throws BadInput, and says so if the folder was written first.
Review create(const Request& request, const Progress& progress,
              const languages::Warn& warn);

}  // namespace memolab::authoring
