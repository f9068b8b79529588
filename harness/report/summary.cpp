#include "harness/report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/report/findings.hpp"
#include "harness/report/libraries.hpp"
#include "harness/report/wording.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {
namespace {

// A folder's statement may run to a page.
std::string gist_of(const std::string& statement) {
  return replace_all(statement.substr(0, statement.find("\n\n")), "\n", " ");
}

Slice summarised(const Run& run, const Problem& problem) {
  const Slice results = step_results(run, problem);
  return results.empty() ? sweep(run, problem) : results;
}

std::string fastest_cell(const Slice& results) {
  const Measurement* best = fastest_of(results);
  if (best == nullptr) return "none finished";
  std::string text = best->variant + ": " + time_cell(*best);
  for (const auto& [relation, words] :
       {std::pair{timing::Relation::kTie, "; ties with "},
        {timing::Relation::kUnsettled, "; not settled against "}}) {
    if (const Slice others = beside_fastest(results, relation); !others.empty())
      text += words + in_words(names_of(others, &Measurement::variant));
  }
  return text;
}

std::string smallest_cell(Slice results) {
  constexpr std::size_t kMostNamed = 2;
  std::erase_if(results, [](auto* result) {
    return !result->ok() || !result->has_peak();
  });
  if (results.empty()) return "-";
  const auto heap_of = [](const Measurement* result) {
    return result->counts->peak_bytes;
  };
  const Bytes least = heap_of(*std::min_element(
      results.begin(), results.end(),
      [&](auto* one, auto* other) { return heap_of(one) < heap_of(other); }));
  std::erase_if(results, [&](auto* result) { return heap_of(result) > least; });
  return (results.size() > kMostNamed
              ? fmt::format("{} and {} more", results.back()->variant,
                            results.size() - 1)
              : in_words(names_of(results, &Measurement::variant))) +
         ": " + format_bytes(least);
}

std::string best_step_cell(const std::vector<Step>& steps,
                           const bench::Workload& usual) {
  const auto gain = [](const Step& step) {
    return relation_of(*step.before, *step.after) == timing::Relation::kFaster
               ? ratio_of(*step.after, *step.before).value
               : 1;
  };
  const auto best = std::max_element(
      steps.begin(), steps.end(),
      [&](auto& one, auto& other) { return gain(one) < gain(other); });
  if (best == steps.end() || gain(*best) <= 1) return "-";
  return fmt::format("{} to {}: {}{}", best->before->variant,
                     best->after->variant,
                     gain_cell(*best->before, *best->after),
                     best->after->workload == usual
                         ? ""
                         : " on " + best->after->workload.description());
}

}  // namespace

view::Table summary_table(const Run& run) {
  view::Table table{"Summary",
                    {"problem", "input", "fastest",
                     run.has_only_folders() ? "least memory" : "smallest heap",
                     "the step that gained most"},
                    "lllll"};
  for (const Problem* problem : run.problems()) {
    const Slice results = summarised(run, *problem);
    if (results.empty()) continue;
    const bench::Workload& workload = results.front()->workload;
    table.rows.push_back({problem->title + ". " + gist_of(problem->statement),
                          workload.description(), fastest_cell(results),
                          smallest_cell(results),
                          best_step_cell(steps_of(run, *problem), workload)});
  }
  return table;
}

Words summary_in_brief(const Run& run) {
  Words sentences;
  for (const Problem* problem : run.problems()) {
    const Slice results = summarised(run, *problem);
    if (results.empty()) continue;
    const bench::Workload& workload = results.front()->workload;
    const std::string step = best_step_cell(steps_of(run, *problem), workload);
    sentences.push_back(fmt::format(
        "{}, {}. The fastest is {}.{}", problem->title, workload.description(),
        fastest_cell(results),
        step == "-" ? "" : " The largest gain is from " + step + "."));
    for (const std::string& sentence : library_findings(run, *problem))
      sentences.push_back(sentence);
  }
  return sentences;
}

std::string trust_text(const Run& run) {
  std::vector<double> doubts;
  std::size_t failed = 0, unsettled = 0;
  std::size_t unpaired = 0, timed = 0;
  for (const Measurement& measured : run.benchmarks) {
    failed += measured.status == bench::Status::kError;
    timed += measured.ok();
    unpaired += measured.ok() && measured.session == 0;
    const Measurement* base = run.base_of(measured);
    if (base == nullptr || base->variant != measured.variant ||
        !measured.experiment.empty())
      continue;
    doubts.push_back(ratio_of(*base, measured).doubt());
    unsettled += relation_of(*base, measured) == timing::Relation::kUnsettled;
  }
  std::string text =
      unpaired == 0
          ? "Things were timed in turns, and a ratio has its 95% interval."
          : fmt::format(
                "{} of {} benchmarks were not timed in turns, as in an "
                "older format. They support large ratios, but no tie "
                "and no choice of map.",
                unpaired, timed);
  if (unpaired == 0 && !doubts.empty()) {
    text += fmt::format(
        " A map's ratio is typically known to ±{}, and {} of {} are not "
        "settled.",
        format_percent(median(doubts)), unsettled, doubts.size());
  }
  if (failed > 0) text += " " + count_of(failed, "benchmark") + " failed.";
  if (run.partial) text += " The run was interrupted.";
  for (const std::string& note : run.joined) text += " " + note;
  return text;
}

}  // namespace memolab::report
