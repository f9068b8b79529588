#include "harness/report/libraries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/report/wording.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {
namespace {

struct Match {
  const Measurement* ours = nullptr;
  Slice libraries{};

  const Measurement* best() const { return fastest_of(libraries); }
  bool is_decided() const { return ours->ok() && best() != nullptr; }
  timing::Ratio ratio() const { return ratio_of(*best(), *ours); }
};

// By whether they are with the witness; each in the order of the run.
std::map<bool, std::vector<Match>> matches_in(const Run& run,
                                              const Problem& problem) {
  std::map<bool, std::vector<Match>> matches;
  for (const Measurement& ours : run.benchmarks) {
    if (ours.workload.problem != &problem || !ours.workload.is_shape() ||
        ours.is_rival())
      continue;
    Match match{&ours};
    for (const Measurement& other : run.benchmarks) {
      if (other.workload == ours.workload && other.is_rival())
        match.libraries.push_back(&other);
    }
    if (!match.libraries.empty())
      matches[ours.workload.with_witness].push_back(match);
  }
  return matches;
}

std::string time_of_one(const Measurement& measured) {
  return measured.ok() ? format_time(measured.time() / measured.workload.batch)
                       : time_cell(measured);
}

view::Row row_of(const Match& match) {
  const bench::Workload& shape = match.ours->workload;
  const Measurement* best = match.best();
  return {format_count(shape.input.size), shape.contrast,
          time_of_one(*match.ours),
          best != nullptr ? best->variant + ": " + time_of_one(*best)
                          : "none finished",
          match.is_decided() ? gain_cell(*best, *match.ours) : "-"};
}

std::string verdict_on(std::vector<Match> matches) {
  std::erase_if(matches,
                [](const Match& match) { return !match.is_decided(); });
  if (matches.empty()) return "On no shape did both sides finish.";
  std::vector<timing::Ratio> ratios;
  std::size_t wins = 0;
  const Match* worst = &matches.front();
  for (const Match& match : matches) {
    ratios.push_back(match.ratio());
    wins += relation_of(match.ratio()) == timing::Relation::kFaster;
    if (match.ratio().value > worst->ratio().value) worst = &match;
  }
  bench::Workload shape = worst->ours->workload;
  const std::string task = std::exchange(shape.with_witness, false)
                               ? "With " + shape.problem->details.witness
                               : "For the answer alone";
  return fmt::format(
      "{}, {} is clearly ahead of the best library on {} of {}. Their "
      "geometric mean: {}. "
      "At worst it {} {} ({}).",
      task, worst->ours->variant, wins, count_of(matches.size(), "shape"),
      relation_text(geometric_mean(ratios)),
      gain_text(*worst->best(), *worst->ours), worst->best()->variant,
      shape.description());
}

}  // namespace

Words library_findings(const Run& run, const Problem& problem) {
  Words sentences;
  for (const auto& [with_witness, matches] : matches_in(run, problem))
    sentences.push_back(verdict_on(matches));
  return sentences;
}

std::vector<view::Table> library_tables(const Run& run,
                                        const Problem& problem) {
  std::vector<view::Table> tables;
  for (const auto& [with_witness, matches] : matches_in(run, problem)) {
    view::Table& table = tables.emplace_back(view::Table{
        .title = problem.title + ": against other libraries" +
                 (with_witness ? ", with " + problem.details.witness : ""),
        .header = {problem.details.size_name, "shape",
                   matches.front().ours->variant, "best library", "× faster"},
        .alignment = "rlrrr",
        .notes = {verdict_on(matches),
                  "A time is that of one input. Short ones are timed in "
                  "batches. A ratio comes from paired rounds, so on a noisy "
                  "machine it differs from that of the two medians."}});
    for (const Match& match : matches) table.rows.push_back(row_of(match));
  }
  return tables;
}

}  // namespace memolab::report
