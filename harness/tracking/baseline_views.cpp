#include <fmt/format.h>

#include <map>

#include "harness/base/text.hpp"
#include "harness/tracking/baseline.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::tracking {

std::string as_text(const Audit& audit, bool colour) {
  std::string text;
  std::size_t same = 0;
  std::map<std::string, std::size_t> skipped;
  for (const Audit::Item& item : audit.items) {
    for (const std::string& count : item.not_comparable) ++skipped[count];
    same += item.status == "same";
    if (item.status == "same") continue;
    text += view::paint(
        view::paragraph(item.name + ": " + replace_all(item.status, "_", " ")),
        view::Tone::kStrong, colour);
    for (const CountChange& change : item.moved)
      text += view::paragraph(describe({change}), 2);
  }
  std::vector<std::string> parts;
  parts.reserve(skipped.size());
  for (const auto& [count, solvers] : skipped)
    parts.push_back(count + " of " + count_of(solvers, "solver"));
  if (!parts.empty()) {
    text += view::paragraph(fmt::format(
        "Not comparable: {}, because {}.", in_words(parts),
        audit.tools_changed.empty() ? "Callgrind could not run"
                                    : "of " + in_words(audit.tools_changed)));
  }
  return text + fmt::format("{} of {} match the baseline.\n", same,
                            count_of(audit.items.size(), "solver"));
}

Json as_json(const Audit& audit) {
  Json results = Json::array();
  for (const Audit::Item& item : audit.items) {
    results.push_back({{"name", item.name},
                       {"status", item.status},
                       {"counts_moved", as_json(item.moved)},
                       {"not_comparable", item.not_comparable}});
  }
  return {{"changed", audit.needs_accepting()},
          {"tools_changed", audit.tools_changed},
          {"results", results}};
}

}  // namespace memolab::tracking
