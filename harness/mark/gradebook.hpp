// The teacher's export of a gradebook, with the scores in one of its columns.
#pragma once

#include "harness/mark/grade_column.hpp"
#include "harness/mark/row.hpp"

namespace memolab::mark {

// What became of one student's cell.
struct GradeCell {
  enum Outcome {
    kFilled,  // Or it had that grade already.
    kReplaced,
    kKept,
    kNothingHandedIn,
    kNoScore,
    kNotANumber,
    kOtherRules,
    kNotOnRoster
  };

  std::string student;
  Outcome outcome = kFilled;
  std::string before{};
  std::optional<double> grade{};  // The score, scaled.
  bool is_by_hand = false;        // The teacher gave the score in marks.csv.

  bool holds_the_grade() const {
    return outcome == kFilled || outcome == kReplaced;
  }
};

struct Gradebook {
  GradeColumn column;
  std::vector<GradeCell> cells{};
  std::string bytes{};
};

// What marks.csv holds, and how to take it.
struct Grading {
  std::map<std::string, std::string> scores;  // By their feedback files.
  int full_score = 0;
  std::string scheme{};  // A score under another may be out of another sum.
  bool overwrite = false;
};

// The rows must have been matched with the roster in `sheet`.
Gradebook fill_gradebook(const Sheet& sheet, const GradeColumn& column,
                         const Rows& rows, const Grading& grading);

}  // namespace memolab::mark
