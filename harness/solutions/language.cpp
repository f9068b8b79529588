#include "harness/solutions/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::solutions {

Words method_names(const Problems& problems) {
  Words names;
  for (const Problem* problem : problems) names.push_back(problem->method);
  return names;
}

std::string any_method(const Problems& problems) {
  return fmt::format("(?:{})", fmt::join(method_names(problems), "|"));
}

std::string statement_as_comment(const Problem& problem,
                                 const std::string& mark) {
  constexpr int kRoomForMark = 3;
  std::string comment;
  for (const std::string& line :
       lines_of(view::paragraph(problem.title + ". " + problem.statement,
                                kRoomForMark) +
                view::paragraph("Limits: " + limits_text(problem) + ".",
                                kRoomForMark)))
    comment += mark + " " + trim(line) + "\n";
  return comment;
}

}  // namespace memolab::solutions
