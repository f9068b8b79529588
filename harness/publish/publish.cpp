#include "harness/publish/publish.hpp"

#include <algorithm>

#include "harness/base/interrupt.hpp"
#include "harness/bench/google_json.hpp"
#include "harness/bench/run_file.hpp"
#include "harness/games/games.hpp"
#include "harness/games/pictures.hpp"
#include "harness/output/files.hpp"
#include "harness/output/streams.hpp"
#include "harness/report/report.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::publish {
namespace {

// A narrower run has few tables, and they are what was asked for.
std::string shown_of(const bench::Run& run, const Benching& options) {
  if (options.json) return bench::run_text(run);
  if (!options.measure.scope.is_whole()) return report::as_text(run, colour());
  return report::in_brief(run) +
         (options.details
              ? "\n" + report::as_text(run, colour())
              : "For the tables, run memolab report, or add --details.\n");
}

}  // namespace

bench::Result measured_by(const bench::Options& options) {
  return view::with_progress([&](const Progress& progress) {
    return bench::bench(options, progress);
  });
}

Exit measure_and_save(const Benching& options) {
  const DeferInterrupts until_saved;
  const bench::Result result = measured_by(options.measure);
  const bench::Run& run = result.run;
  std::vector<Output> outputs{
      {options.out, bench::run_text(run)},
      {options.google_out, json_text(google_json(result)) + "\n"},
      {options.medians_out, json_text(google_medians_json(result)) + "\n"}};
  for (Output& output : outputs) {
    if (run.partial) output.file = partial_name(output.file);
  }
  deliver(outputs, shown_of(run, options));
  for (const std::string& warning : run.warnings) warn(warning);
  tell("Wrote " + count_of(run.benchmarks.size(), "benchmark") + " to " +
       outputs.front().file + "\n");
  const bool failed = std::any_of(
      run.benchmarks.begin(), run.benchmarks.end(),
      [](auto& measured) { return measured.status == bench::Status::kError; });
  return failed ? Exit::kFinding : Exit::kFine;
}

history::Records read_history(const fs::path& folder) {
  history::Records records = history::read_records(folder);
  for (const std::string& fault : records.damaged)
    warn("skipped a record: " + fault);
  return records;
}

std::string report_page(const bench::Run& run, const fs::path& history_folder) {
  std::vector<Json> more_sections;
  for (const Problem* problem : run.problems()) {
    if (!problem->folder && games::is_game(*problem) && more_sections.empty())
      more_sections.push_back(games::formula_section());
  }
  return report::as_html(
      run,
      history::history_of(read_history(history_folder), run.machine.id, ""),
      more_sections);
}

}  // namespace memolab::publish
