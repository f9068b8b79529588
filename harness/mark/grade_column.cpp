#include "harness/mark/grade_column.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/mark/names.hpp"

namespace memolab::mark {
namespace {

using Columns = std::vector<std::size_t>;

// Canvas writes "Lab 3 (12345)", and Moodle "Assignment: Lab 3 (Real)".
Columns columns_called(const std::string& name, const Words& headings) {
  const std::string quoted = RE2::QuoteMeta(trim(decode_text(name)));
  Columns found;
  for (const std::string& pattern :
       {quoted, "([^:]*: )?" + quoted + R"(( \([^()]*\))?)"}) {
    const RE2 wanted("(?i)" + pattern);
    for (std::size_t i = 0; i < headings.size(); ++i) {
      if (RE2::FullMatch(headings[i], wanted)) found.push_back(i);
    }
    if (!found.empty()) break;
  }
  return found;
}

std::size_t only_column_called(const std::string& name, const Sheet& sheet,
                               const Words& headings) {
  const Columns found = columns_called(name, headings);
  if (found.size() == 1) return found.front();
  std::string list;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    if (found.empty() ? !headings[i].empty()
                      : std::count(found.begin(), found.end(), i) > 0)
      list += "\n  " + printable(headings[i]);
  }
  throw BadInput(
      fmt::format(
          "{} has {} called '{}'{}:{}", sheet.file.string(),
          found.empty() ? "no column" : count_of(found.size(), "column"), name,
          found.empty() ? ". Its headings are" : "", list),
      "--column with a whole heading that no other column has");
}

// Canvas has a row for it. Moodle's grading worksheet has the next column, in
// the languages of the roster's headings.
std::string stated_maximum(const Sheet& sheet, std::size_t header,
                           std::size_t column) {
  for (std::size_t row = header + 1; row < sheet.rows.size(); ++row) {
    if (sheet.cell(row, 0) == kPointsPossible) return sheet.cell(row, column);
  }
  const FoldedName next(sheet.cell(header, column + 1), FoldedName::kDropped);
  const bool is_next = RE2::FullMatch(
      next.joined,
      "maxim(um|aal)(grade|cijfer)|bestwertung|"
      "(note|nota|calificacion|voto|valutazione)ma(x|ss)im(a|o|ale)");
  return is_next ? sheet.cell(roster_in(sheet).front().row, column + 1) : "";
}

double points_for(const std::string& heading, const std::string& stated,
                  std::optional<double> given) {
  const std::optional<double> maximum = decimal_in(stated);
  if (!maximum && !stated.empty()) {
    throw BadInput(fmt::format("'{}' takes no grades: its maximum is '{}'",
                               heading, stated),
                   "--column with an assignment's heading");
  }
  // In Canvas, extra credit is out of 0.
  if (!maximum || *maximum == 0) {
    if (given) return *given;
    throw BadInput(
        fmt::format("the export does not say what '{}' is out of", heading),
        "--points 20, if a full score is worth 20");
  }
  if (given && given != maximum) {
    throw BadInput(
        fmt::format(
            "--points is {}, but the export says that '{}' is out of {}",
            *given, heading, *maximum),
        "leave out --points, or change the assignment and export again");
  }
  return *maximum;
}

// A German Moodle separates cells by commas, and still writes "13,50".
char decimal_mark_of(const Sheet& sheet, std::size_t header) {
  static const RE2 kDecimal(R"(\d+([.,])\d\d?)");
  const DelimitedRow& headings = sheet.rows[header];
  for (std::size_t row = header + 1; row < sheet.rows.size(); ++row) {
    for (std::size_t i = 0; i < headings.cells.size(); ++i) {
      if (char mark = 0; RE2::FullMatch(sheet.cell(row, i), kDecimal, &mark) &&
                         !says_who_is_who(headings.cells[i]))
        return mark;
    }
  }
  return headings.separator == ';' ? ',' : '.';
}

// Or a grade could land in the column beside its own.
void require_aligned(const Sheet& sheet, std::size_t header) {
  const std::size_t columns = sheet.rows[header].cells.size();
  for (const Enrolled& enrolled : roster_in(sheet)) {
    const DelimitedRow& row = sheet.rows[enrolled.row];
    for (std::size_t i = columns; i < row.cells.size(); ++i) {
      if (row.cells[i].empty()) continue;
      throw BadInput(fmt::format("line {} of {} has more cells than there are "
                                 "headings",
                                 row.line, sheet.file.string()),
                     "export the gradebook again");
    }
  }
}

}  // namespace

std::optional<double> decimal_in(const std::string& cell) {
  double number = 0;
  return RE2::FullMatch(replace_all(cell, ",", "."), R"((\d{1,9}(?:\.\d+)?))",
                        &number)
             ? std::optional(number)
             : std::nullopt;
}

double parse_points(const std::string& text) {
  const double points = decimal_in(text).value_or(0);
  // 1,000 could be a thousand or one.
  if (points == 0 || RE2::PartialMatch(text, R"([.,]\d{3})")) {
    throw BadInput(
        "the points are a number above 0, with at most two decimals, but got "
        "'" +
            text + "'",
        "--points 20");
  }
  return points;
}

GradeColumn find_grade_column(const Sheet& sheet, const std::string& name,
                              std::optional<double> points) {
  const std::optional<std::size_t> header = header_of(sheet);
  if (!header) {
    throw BadInput(sheet.file.string() + " has no row of headings",
                   "the gradebook's export, with a column called name or id");
  }
  const Words& headings = sheet.rows[*header].cells;
  const std::size_t index = only_column_called(name, sheet, headings);
  const std::string heading = printable(headings[index]);
  if (says_who_is_who(heading)) {
    throw BadInput("'" + heading + "' takes no grades: it says who is who",
                   "--column with an assignment's heading");
  }
  require_aligned(sheet, *header);
  return {.index = index,
          .heading = heading,
          .points = points_for(heading, stated_maximum(sheet, *header, index),
                               points),
          .decimal_mark = decimal_mark_of(sheet, *header)};
}

}  // namespace memolab::mark
