#include "harness/languages/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"

namespace memolab::languages {

Words method_names(const Problems& problems) {
  Words names;
  for (const Problem* problem : problems) names.push_back(problem->method);
  return names;
}

std::string any_method(const Problems& problems) {
  return fmt::format("(?:{})", fmt::join(method_names(problems), "|"));
}

}  // namespace memolab::languages
