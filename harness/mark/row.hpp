// A student's row in the table of marks.
#pragma once

#include <optional>

#include "harness/mark/groups.hpp"
#include "harness/mark/roster.hpp"

namespace memolab::mark {

inline constexpr const char* kMissing = "missing";  // Nothing was handed in.

struct Mark {
  std::string verdict;       // Empty until the student is marked.
  std::optional<int> score;  // None if it would be unfair to give one.
  std::string cause{};
  std::string detail{};  // One line, for the teacher.
  std::string flag{};    // Why there is no score, or why it needs a look.
  std::optional<ForEachGroup<int>> points{};
  std::string scheme{};  // The options that it was given under.
};

struct Row {
  Student student;
  std::string feedback_file{};  // Within the folder of the marks.
  std::string roster_name{}, roster_id{};
  Mark mark{};
  std::optional<int> earlier_score{};  // One that this mark has replaced.

  // These hold only for one run.
  const Enrolled* enrolled = nullptr;
  bool is_off_the_roster = false;
  bool is_carried_over = false;  // From an earlier batch.
};

using Rows = std::vector<Row>;

}  // namespace memolab::mark
