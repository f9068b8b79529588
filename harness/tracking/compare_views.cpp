#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/tracking/compare.hpp"
#include "harness/view/table.hpp"

namespace memolab::tracking {
namespace {

std::string status_text(ChangeStatus status) {
  return replace_all(name_of(status), "_", " ");
}

// No digit beyond the first that the interval leaves in doubt.
std::string figure_text(double figure, const timing::Ratio& estimate) {
  const double doubt =
      std::clamp((estimate.high - estimate.low) / 2, 1e-3, 0.1);
  const int decimals = -static_cast<int>(std::floor(std::log10(doubt)));
  return fmt::format("{:.{}f}", figure, decimals);
}

std::string interval_text(const timing::Ratio& estimate) {
  if (std::isinf(estimate.high)) return "too few";
  return figure_text(estimate.low, estimate) + "–" +
         figure_text(estimate.high, estimate);
}

std::string summary_of(const Comparison& comparison) {
  std::map<ChangeStatus, int> counts;
  for (const Change& change : comparison.changes) ++counts[change.status];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [status, count] : counts)
    parts.push_back(fmt::format("{} {}", count, status_text(status)));
  const char* verdict = !comparison.has_verdict() ? "No verdict"
                        : comparison.regressed()  ? "Regression"
                        : counts.contains(ChangeStatus::kSame) ||
                                counts.contains(ChangeStatus::kFaster)
                            ? "No regression found"
                            : "Undecided";
  return fmt::format("{}: {}. The threshold is {}.", verdict, in_words(parts),
                     format_percent(comparison.threshold));
}

view::Table changes_table(const Comparison& comparison) {
  constexpr std::size_t kLongTable = 50;
  view::Table table{fmt::format("Time of {} over time of {}", comparison.head,
                                comparison.base),
                    {"benchmark", "ratio", "interval", "status"},
                    "lrrl"};
  std::size_t quiet = 0;
  for (const Change& change : comparison.changes) {
    // Two runs may differ in hundreds of sizes, and both cut some off.
    const bool is_quiet = change.moved.empty() && !change.broke &&
                          change.status != ChangeStatus::kSlower &&
                          change.status != ChangeStatus::kFaster &&
                          (change.ratio || !comparison.paired);
    if (is_quiet && comparison.changes.size() > kLongTable) {
      ++quiet;
      continue;
    }
    table.rows.push_back(
        {change.name,
         change.ratio ? figure_text(change.ratio->value, *change.ratio) : "",
         change.ratio ? interval_text(*change.ratio) : "",
         status_text(change.status)});
    std::string remark = change.detail + describe(change.moved);
    if (remark.empty() && change.status == ChangeStatus::kSlower)
      remark = change.has_instructions
                   ? "no count moved"
                   : "no count moved, but instructions were not counted";
    if (remark.empty() && change.status == ChangeStatus::kFaster)
      remark = "faster";
    if (!remark.empty())
      table.notes.push_back(
          fmt::format("{}, on {}: {}.", change.name, change.workload, remark));
  }
  if (quiet > 0)
    table.rows.push_back(
        {fmt::format("{} with no clear change (see --json)", quiet)});
  if (comparison.paired) {
    std::size_t timed = 0;
    for (const Change& change : comparison.changes)
      timed +=
          std::max<std::size_t>(change.inputs.size(), !change.base.empty());
    if (timed > comparison.changes.size())
      table.notes.push_back(
          "Timed on " + count_of(timed, "input") +
          " in all. A row shows its most telling one, and --json has each.");
  }
  table.notes.insert(table.notes.end(), comparison.notes.begin(),
                     comparison.notes.end());
  table.notes.push_back(summary_of(comparison));
  return table;
}

Json changes_json(const std::vector<Change>& changes) {
  Json results = Json::array();
  for (const Change& change : changes) {
    const auto& ratio = change.ratio;
    const bool bounded = ratio && !std::isinf(ratio->high);
    results.push_back(
        {{"name", change.name},
         {"workload", change.workload},
         {"status", name_of(change.status)},
         {"ratio", ratio ? Json(ratio->value) : Json()},
         {"interval", bounded ? Json({ratio->low, ratio->high}) : Json()},
         {"detail", change.detail},
         {"counts_moved", as_json(change.moved)},
         {"base_samples", change.base},
         {"head_samples", change.head}});
    if (!change.inputs.empty())
      results.back()["inputs"] = changes_json(change.inputs);
  }
  return results;
}

}  // namespace

std::string as_text(const Comparison& comparison, bool colour) {
  return view::as_text(changes_table(comparison), colour);
}

std::string as_markdown(const Comparison& comparison) {
  return view::as_markdown(changes_table(comparison));
}

Json as_json(const Comparison& comparison) {
  return {{"regressed", comparison.regressed()},
          {"base", comparison.base},
          {"head", comparison.head},
          {"threshold", comparison.threshold},
          {"paired", comparison.paired},
          {"same_machine", comparison.same_machine},
          {"seconds", comparison.duration.count()},
          {"notes", comparison.notes},
          {"results", changes_json(comparison.changes)}};
}

}  // namespace memolab::tracking
