// One student's mark and feedback, from the best of their attempts.
#pragma once

#include "harness/mark/row.hpp"
#include "harness/mark/scoring.hpp"
#include "harness/mark/work.hpp"

namespace memolab::mark {

struct Grade {
  Mark mark;
  std::string feedback;  // The text of the student's file.
};

Grade grade_of(const Work& work, const Scheme& scheme);

Grade grade_for_nothing(const Scheme& scheme);

// For work that could not even be unpacked.
Grade grade_for_failure(const Error& error, const Scheme& scheme);

}  // namespace memolab::mark
