#include "harness/mark/gradebook.hpp"

#include <fmt/format.h>

#include <cmath>

namespace memolab::mark {
namespace {

// As Canvas and Moodle export a grade.
double to_hundredths(double number) { return std::round(number * 100) / 100; }

GradeCell::Outcome outcome_of(const std::string& before, double grade,
                              bool overwrite) {
  if (before.empty() || before == "-") return GradeCell::kFilled;  // Moodle's.
  const std::optional<double> number = decimal_in(before);
  if (!number) return GradeCell::kKept;  // Such as EX, for excused.
  if (to_hundredths(*number) == grade) return GradeCell::kFilled;
  return overwrite ? GradeCell::kReplaced : GradeCell::kKept;
}

GradeCell cell_for(const Row& row, const Sheet& sheet,
                   const GradeColumn& column, const Grading& grading) {
  if (row.enrolled == nullptr)
    return {.student = row.student.name, .outcome = GradeCell::kNotOnRoster};
  GradeCell cell{.student = row.roster_name,
                 .before = sheet.cell(row.enrolled->row, column.index)};
  const auto saved = grading.scores.find(row.feedback_file);
  const std::string text = saved == grading.scores.end() ? "" : saved->second;
  const std::optional<double> score = decimal_in(text);
  // That 0 is the teacher's to give: the student may have more time.
  if (row.mark.verdict == kMissing && score == row.mark.score) {
    cell.outcome = GradeCell::kNothingHandedIn;
  } else if (text.empty()) {
    cell.outcome = GradeCell::kNoScore;
  } else if (!score) {
    cell.outcome = GradeCell::kNotANumber;
  } else if (row.mark.scheme != grading.scheme) {
    cell.outcome = GradeCell::kOtherRules;
  } else {
    const double grade =
        to_hundredths(*score * column.points / grading.full_score);
    cell.outcome = outcome_of(cell.before, grade, grading.overwrite);
    cell.grade = grade;
    cell.is_by_hand = score != row.mark.score;
  }
  return cell;
}

}  // namespace

Gradebook fill_gradebook(const Sheet& sheet, const GradeColumn& column,
                         const Rows& rows, const Grading& grading) {
  Gradebook book{column};
  std::map<std::size_t, std::string> numbers;
  for (const Row& row : rows) {
    const GradeCell& cell =
        book.cells.emplace_back(cell_for(row, sheet, column, grading));
    if (!cell.grade || !cell.holds_the_grade() ||
        decimal_in(cell.before) == cell.grade)
      continue;
    numbers[row.enrolled->row] = replace_all(fmt::format("{:.2f}", *cell.grade),
                                             ".", {&column.decimal_mark, 1});
  }
  book.bytes = with_numbers(sheet, column.index, numbers);
  return book;
}

}  // namespace memolab::mark
