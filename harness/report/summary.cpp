#include "harness/report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/report/findings.hpp"
#include "harness/report/tables.hpp"

namespace memolab::report {
namespace {

std::string fastest_cell(const Slice& results) {
  const Slice tied = all_fastest_of(results);
  if (tied.empty()) return "none finished";
  return in_words(names_of(tied, &Measurement::variant)) +
         (tied.size() > 1 ? " tie" : "") + ": " + time_cell(*tied.front());
}

std::string smallest_cell(Slice results) {
  constexpr std::size_t kMostNamed = 2;
  std::erase_if(results,
                [](auto* result) { return !result->ok() || !result->counts; });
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
    return is_tie(*step.before, *step.after)
               ? 1
               : step.before->time() / step.after->time();
  };
  const auto best = std::max_element(
      steps.begin(), steps.end(),
      [&](auto& one, auto& other) { return gain(one) < gain(other); });
  if (best == steps.end() || gain(*best) <= 1) return "-";
  return fmt::format("{} to {}: {}{}", best->before->variant,
                     best->after->variant,
                     ratio_text(*best->before, *best->after),
                     best->after->workload == usual
                         ? ""
                         : " on " + best->after->workload.description());
}

}  // namespace

view::Table summary_table(const Run& run) {
  view::Table table{"Summary",
                    {"problem", "input", "fastest", "smallest heap",
                     "the step that gained most"},
                    "lllll"};
  for (const Problem* problem : run.problems()) {
    Slice results = step_results(run, *problem);
    if (results.empty()) results = sweep(run, *problem);
    if (results.empty()) continue;
    const bench::Workload& workload = results.front()->workload;
    table.rows.push_back({problem->title + ". " + problem->statement,
                          workload.description(), fastest_cell(results),
                          smallest_cell(results),
                          best_step_cell(steps_of(run, *problem), workload)});
  }
  return table;
}

std::string trust_text(const Run& run) {
  constexpr double kNoisy = 0.1;
  std::vector<double> spreads;
  std::size_t failed = 0;
  for (const Measurement& measured : run.benchmarks) {
    if (measured.ok() && measured.samples.size() >= 3)
      spreads.push_back(measured.spread());
    failed += measured.status == bench::Status::kError;
  }
  const auto noisy =
      std::count_if(spreads.begin(), spreads.end(),
                    [](double spread) { return spread > kNoisy; });
  std::string text =
      spreads.empty()
          ? "It has too few repetitions to show how noisy it is, so trust only "
            "large ratios."
          : fmt::format(
                "A typical time varies by ±{} between repetitions, and {} of "
                "{} vary by more than 10%. A gap within that noise is called a "
                "tie.",
                format_percent(median(spreads)), noisy, spreads.size());
  if (failed > 0) text += " " + count_of(failed, "benchmark") + " failed.";
  if (run.partial) text += " The run was interrupted.";
  for (const std::string& note : run.joined) text += " " + note;
  return text;
}

}  // namespace memolab::report
