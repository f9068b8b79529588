#include "harness/report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/report/libraries.hpp"
#include "harness/report/map_findings.hpp"
#include "harness/report/wording.hpp"

namespace memolab::report {
namespace {

using Sentences = std::vector<std::string>;

double ratio_of(std::uint64_t one, std::uint64_t other) {
  return static_cast<double>(one) /
         static_cast<double>(std::max<std::uint64_t>(other, 1));
}

// The counts that changed the most, as the likely reason for a change in time.
std::string reason_text(const Measurement& old, const Measurement& now) {
  if (!old.counts || !now.counts) return "";
  const measure::Counts &before = *old.counts, &after = *now.counts;
  if (after.calls > 0 && after.calls < before.calls) {
    return fmt::format(": it makes {} instead of {}",
                       count_of(after.calls, "call"),
                       format_count(before.calls));
  }
  Sentences parts;
  if (before.calls > 0 && after.calls == 0) parts.emplace_back("no recursion");
  if (after.calls > 0 && after.calls == before.calls)
    parts.emplace_back("the same calls");
  if (before.allocations > 100 &&
      ratio_of(before.allocations, after.allocations) > 1.5) {
    parts.push_back(fmt::format("{} instead of {}",
                                count_of(after.allocations, "allocation"),
                                format_count(before.allocations)));
  }
  if (old.has_peak() && now.has_peak() &&
      (ratio_of(before.peak_bytes, after.peak_bytes) > 1.5 ||
       ratio_of(after.peak_bytes, before.peak_bytes) > 1.5)) {
    parts.push_back(fmt::format(
        "{} of {} instead of {}", format_bytes(after.peak_bytes),
        memory_word(*now.workload.problem), format_bytes(before.peak_bytes)));
  }
  if (after.calls == 0 && before.calls == 0 && after.states > 0 &&
      ratio_of(before.states, after.states) > 1.5) {
    parts.push_back(fmt::format("{} worked out instead of {}",
                                count_of(after.states, "position"),
                                format_count(before.states)));
  }
  return parts.empty() ? "" : ", with " + in_words(parts);
}

void add_winner(const Slice& results, Sentences& sentences) {
  if (finished(results).empty()) return;
  const Measurement &fastest = *fastest_of(results), &base = *base_of(results);
  std::string text =
      fmt::format("On {}, {} takes {}{}.", fastest.workload.description(),
                  label_of(fastest), time_cell(fastest),
                  finished(results).size() > 1 ? ": the least" : "");
  if (relation_of(base, fastest) == timing::Relation::kFaster)
    text += fmt::format(" It {} {}.", gain_text(base, fastest), label_of(base));
  sentences.push_back(text + rivals_text(results, &Measurement::variant));
}

void add_step(const Step& step, const bench::Workload& wanted,
              Sentences& sentences) {
  const Measurement *old = step.before, *now = step.after;
  std::string text = fmt::format("{} {} {}", now->variant,
                                 gain_text(*old, *now), old->variant);
  if (old->workload != wanted)
    text +=
        " on " + old->workload.description() + ", the last that both finish";
  sentences.push_back(text + reason_text(*old, *now) + ".");
}

}  // namespace

std::vector<Step> steps_of(const Run& run, const Problem& problem) {
  const Slice results = step_results(run, problem);
  std::vector<Slice> series = growth_series(run, problem);
  std::erase_if(series,
                [](const Slice& sizes) { return sizes.front()->is_rival(); });
  std::vector<Step> steps;
  for (std::size_t i = 1; i < series.size() && !results.empty(); ++i) {
    // From one language to the next is no step.
    if (fs::path(series[i - 1].front()->variant).extension() !=
        fs::path(series[i].front()->variant).extension())
      continue;
    Step step;
    for (const Measurement* one : finished(series[i - 1])) {
      for (const Measurement* other : finished(series[i])) {
        if (one->workload == other->workload &&
            one->workload <= results.front()->workload)
          step = {one, other};
      }
    }
    if (step.before != nullptr) steps.push_back(step);
  }
  return steps;
}

std::vector<std::string> findings(const Run& run, const Problem& problem) {
  Sentences sentences;
  const Slice results = step_results(run, problem);
  add_winner(results, sentences);
  for (const Step& step : steps_of(run, problem))
    add_step(step, results.front()->workload, sentences);
  add_winner(sweep(run, problem), sentences);
  for (const std::string& sentence : library_findings(run, problem))
    sentences.push_back(sentence);
  for (const Slice& grid : map_grids(run, problem)) {
    for (const std::string& sentence : map_findings(grid))
      sentences.push_back(sentence);
  }
  std::size_t cut_off = 0;
  for (const Measurement& measured : run.benchmarks) {
    if (measured.workload.problem != &problem) continue;
    cut_off += measured.status == bench::Status::kCutOff;
    if (measured.status == bench::Status::kError)
      sentences.push_back(measured.name() + " failed: " + measured.detail +
                          ".");
  }
  if (sentences.empty() && cut_off > 0)
    sentences.push_back(count_of(cut_off, "benchmark") + " had to be cut off.");
  return sentences;
}

}  // namespace memolab::report
