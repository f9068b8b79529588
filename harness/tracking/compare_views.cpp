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
std::string figure_text(double figure, const Estimate& estimate) {
  const double doubt =
      std::clamp((estimate.high - estimate.low) / 2, 1e-3, 0.1);
  const int decimals = -static_cast<int>(std::floor(std::log10(doubt)));
  return fmt::format("{:.{}f}", figure, decimals);
}

std::string interval_text(const Estimate& estimate) {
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
    const bool is_quiet =
        change.moved.empty() && (change.status == ChangeStatus::kSame ||
                                 change.status == ChangeStatus::kInconclusive ||
                                 change.status == ChangeStatus::kNotComparable);
    if (is_quiet && comparison.changes.size() > kLongTable) {
      ++quiet;
      continue;
    }
    table.rows.push_back(
        {change.name,
         change.estimate ? figure_text(change.estimate->ratio, *change.estimate)
                         : "",
         change.estimate ? interval_text(*change.estimate) : "",
         status_text(change.status)});
    std::string remark = change.detail + describe(change.moved);
    if (remark.empty() && change.status == ChangeStatus::kSlower)
      remark = change.has_instructions
                   ? "no count moved"
                   : "no count moved, but instructions were not counted";
    if (!remark.empty())
      table.notes.push_back(change.name + ": " + remark + ".");
  }
  if (quiet > 0)
    table.rows.push_back(
        {fmt::format("{} with nothing to show (see --json)", quiet)});
  std::set<std::string> inputs;
  for (const Change& change : comparison.changes) {
    if (change.estimate) inputs.insert(change.workload);
  }
  if (comparison.paired && !inputs.empty()) {
    table.notes.push_back(fmt::format("Each is timed on one input: {}.",
                                      fmt::join(inputs, "; ")));
  }
  table.notes.insert(table.notes.end(), comparison.notes.begin(),
                     comparison.notes.end());
  table.notes.push_back(summary_of(comparison));
  return table;
}

}  // namespace

std::string as_text(const Comparison& comparison, bool colour) {
  return view::as_text(changes_table(comparison), colour);
}

std::string as_markdown(const Comparison& comparison) {
  return view::as_markdown(changes_table(comparison));
}

Json as_json(const Comparison& comparison) {
  Json results = Json::array();
  for (const Change& change : comparison.changes) {
    const auto& estimate = change.estimate;
    const bool bounded = estimate && !std::isinf(estimate->high);
    results.push_back(
        {{"name", change.name},
         {"workload", change.workload},
         {"status", name_of(change.status)},
         {"ratio", estimate ? Json(estimate->ratio) : Json()},
         {"interval", bounded ? Json({estimate->low, estimate->high}) : Json()},
         {"detail", change.detail},
         {"counts_moved", as_json(change.moved)},
         {"base_samples", change.base},
         {"head_samples", change.head}});
  }
  return {{"regressed", comparison.regressed()},
          {"base", comparison.base},
          {"head", comparison.head},
          {"threshold", comparison.threshold},
          {"paired", comparison.paired},
          {"same_machine", comparison.same_machine},
          {"seconds", comparison.duration.count()},
          {"notes", comparison.notes},
          {"results", results}};
}

}  // namespace memolab::tracking
