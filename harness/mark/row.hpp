// One student's mark, from the best of their attempts.
#pragma once

#include "harness/judge/judge.hpp"
#include "harness/mark/work.hpp"

namespace memolab::mark {

inline constexpr const char* kMissing = "missing";  // Nothing was handed in.

inline constexpr const char* kNotMarkedYet = "not marked yet";

struct Mark {
  std::string verdict;       // Empty until the student is marked.
  std::optional<int> score;  // None if the fault is the judge's.
  std::string cause{};
  std::string detail{};    // One line, for the teacher.
  std::string feedback{};  // The text of the student's file.
};

// 25 for each of: it runs, it is right on the small inputs, it is right
// wherever it finished, it fits the limits. Each needs those before it.
int score_of(const judge::Judgement& judgement);

Mark mark_of(const Work& work, judge::Judge& judge, const Problem& problem,
             const judge::Warn& warn);

Mark mark_for_nothing();

}  // namespace memolab::mark
