#include "harness/languages/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"

namespace memolab::languages {

std::string MemoPlan::how_to_use() const {
  return fmt::format(
      "Look there at the start of {} ({}), and store before each return.",
      function, place);
}

Words method_names(const Problems& problems) {
  Words names;
  for (const Problem* problem : problems) names.push_back(problem->method);
  return names;
}

std::string any_method(const Problems& problems) {
  return fmt::format("(?:{})", fmt::join(method_names(problems), "|"));
}

}  // namespace memolab::languages
