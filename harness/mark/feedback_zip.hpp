// The feedback, packed as Canvas or Moodle takes it back.
#pragma once

#include "harness/mark/row.hpp"

namespace memolab::mark {

struct FeedbackZip {
  std::size_t files = 0;
  Words left_out{};  // Students with work that the platform takes no file for.
  std::string bytes{};
};

// Reads the feedback from `folder`, since the teacher may have added to it.
// There is no zip if none of it could go back.
std::optional<FeedbackZip> pack_feedback(const Rows& rows,
                                         const fs::path& folder);

}  // namespace memolab::mark
