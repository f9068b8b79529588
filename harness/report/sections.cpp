#include "harness/report/sections.hpp"

#include <set>

#include "harness/base/text.hpp"
#include "harness/pages/page_data.hpp"

namespace memolab::report {

int colour_in(const Run& run, const Measurement& measured) {
  const Problem& problem = *measured.workload.problem;
  if (!problem.folder) return pages::colour_of(problem, measured.variant);
  std::set<std::string> earlier;
  for (const Measurement& other : run.benchmarks) {
    if (other.workload.problem != &problem) continue;
    if (other.variant == measured.variant) break;
    earlier.insert(other.variant);
  }
  return static_cast<int>(earlier.size());
}

Json table_json(const view::Table& table) {
  // The page adds the byte-order mark when it saves, and not when it copies.
  const auto csv_of = [](const view::Table& part) {
    return replace_all(view::as_csv(part), "\uFEFF", "");
  };
  Json json = as_json(table);
  json["csv"] = csv_of({"", {table.title}, "l"}) + csv_of(table);
  json["markdown"] = view::as_markdown(table);
  return json;
}

}  // namespace memolab::report
