// The column of a gradebook's export that the teacher wants filled.
#pragma once

#include <optional>

#include "harness/mark/roster.hpp"

namespace memolab::mark {

struct GradeColumn {
  std::size_t index = 0;
  std::string heading;
  double points = 0;  // For a full score.
  char decimal_mark = '.';
};

// 17, 17.5 or 17,5.
std::optional<double> decimal_in(const std::string& cell);

double parse_points(const std::string& text);  // Throws BadInput.

// Without `points` it takes the export's own maximum. Throws BadInput unless
// exactly one column has that name, and can take such grades.
GradeColumn find_grade_column(const Sheet& sheet, const std::string& name,
                              std::optional<double> points);

}  // namespace memolab::mark
