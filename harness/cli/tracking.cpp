// The commands that watch for regressions.
#include "harness/bench/run_file.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/judge_options.hpp"
#include "harness/cli/own_options.hpp"
#include "harness/history/views.hpp"
#include "harness/input/names.hpp"
#include "harness/input/numbers.hpp"
#include "harness/publish/publish.hpp"
#include "harness/tracking/baseline.hpp"
#include "harness/tracking/compare.hpp"
#include "harness/tracking/files.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {
namespace {

struct CountsOptions {
  std::string baseline = "results/baseline.json";
  bool accept = false, json = false;
};

Exit run_counts(const CountsOptions& options) {
  tracking::Baseline accepted;
  if (fs::exists(options.baseline)) {
    accepted = tracking::read_baseline(options.baseline);
  } else if (!options.accept) {
    throw BadInput("there is no baseline at " + options.baseline,
                   "memolab counts --accept");
  }
  const tracking::Baseline now =
      view::with_progress([&](const Progress& progress) {
        return tracking::take_baseline(options.accept ? nullptr : &accepted,
                                       progress);
      });
  const tracking::Audit audit = tracking::audit(accepted, now);
  deliver({{options.accept ? options.baseline : "",
            baseline_text(without_noise(now, accepted))}},
          result_text(audit, options.json));
  if (options.accept) {
    tell("Wrote " + options.baseline + "\n");
    return Exit::kFine;
  }
  if (audit.needs_accepting())
    tell("If that is intended: memolab counts --accept\n");
  return audit.needs_accepting() ? Exit::kFinding : Exit::kFine;
}

struct HistoryOptions {
  std::string action = "show", folder = publish::kDefaultHistory, machine,
              filter;
  std::vector<std::string> runs;
  bool json = false;
};

Exit record_runs(const HistoryOptions& options) {
  std::vector<history::Record> records;
  for (const std::string& run :
       options.runs.empty() ? std::vector<std::string>{publish::kDefaultRun}
                            : options.runs) {
    const bench::Run read = bench::read_run(run);
    if (read.partial)
      warn(run + " is partial, so its medians rest on few runs.");
    records.push_back(history::record_of(read));
    if (records.back().commit.changed)
      warn(run + " was measured with changes that its commit does not have.");
  }
  Json files = Json::array();
  std::string lines;
  for (const history::Record& record : records) {
    files.push_back(history::add_record(options.folder, record).string());
    lines += files.back().get<std::string>() + "\n";
  }
  print(options.json ? json_text({{"recorded", files}}) + "\n" : lines);
  return Exit::kFine;
}

Exit run_history(const HistoryOptions& options) {
  if (choose_name(options.action, {"show", "record"}, "history action") == 1)
    return record_runs(options);
  if (!options.runs.empty())
    throw BadInput("only record takes runs", "memolab history record run.json");
  const history::Records records = publish::read_history(options.folder);
  // A fresh clone has only other people's runs, and those are worth showing.
  std::string machine =
      options.machine.empty() ? process::this_machine().id : options.machine;
  if (options.machine.empty() && !records.readable.empty() &&
      std::none_of(
          records.readable.begin(), records.readable.end(),
          [&](auto& record) { return record.machine.id == machine; })) {
    warn("nothing is recorded for this machine, " + machine +
         ", so this is another's history.");
    machine = records.readable.back().machine.id;
  }
  print_result(history::history_of(records, machine, options.filter),
               options.json);
  return Exit::kFine;
}

}  // namespace

Command add_counts(CLI::App& app) {
  const auto options = std::make_shared<CountsOptions>();
  CLI::App* parser =
      add_parser(app, "counts", "Do the exact counts match the baseline?",
                 {"", "--accept"});
  parser->add_flag("--accept", options->accept,
                   "Make this build's counts the baseline");
  parser->add_option("--baseline", options->baseline, "The file")
      ->capture_default_str()
      ->check(not_empty());
  add_json_flag(parser, options->json);
  return {parser, [options] { return run_counts(*options); },
          [options] {
            return Files{.outputs = {options->accept ? options->baseline : ""},
                         .stored_kind = "baseline"};
          }};
}

Command add_compare(CLI::App& app) {
  struct Options {
    tracking::Options sides;
    OwnOptions own;
    JudgeOptions judging;
    std::string threshold = "4%", budget = "4min", markdown;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(app, "compare", "Did it get slower?",
                                {"HEAD", "main feature --markdown comment.md",
                                 "old.json new.json --filter nim",
                                 "old.cpp new.cpp --input-file big.txt"});
  parser
      ->add_option("BASE", options->sides.base,
                   "A revision, a build, a run, a file, or main:FILE")
      ->required();
  parser->add_option("HEAD", options->sides.head,
                     "The same. Default: the working tree");
  parser->add_option("--filter", options->sides.filter,
                     "A regular expression; '.' adds every map");
  parser
      ->add_option("--threshold", options->threshold,
                   "The smallest change that matters")
      ->capture_default_str();
  parser->add_option("--budget", options->budget, "Stop timing after this long")
      ->capture_default_str();
  parser->add_flag("--quick", options->sides.quick,
                   "Only one input for each solver");
  options->own.add_to(parser);
  options->judging.add_limits_to(parser);
  parser->add_option("--markdown", options->markdown,
                     "Also write the result to this file");
  add_json_flag(parser, options->json);
  return {
      parser,
      [options, parser] {
        tracking::Options& wanted = options->sides;
        if (wanted.base.empty())
          throw BadInput("BASE is empty", "memolab compare HEAD");
        wanted.threshold = parse_fraction(options->threshold);
        wanted.budget = parse_time(options->budget);
        const tracking::Comparison comparison =
            view::with_progress([&](const Progress& progress) {
              if (tracking::names_a_solution(wanted.base))
                return compare_files(
                    wanted,
                    options->own.request("compare", {},
                                         options->judging.options().settings),
                    progress, warn);
              options->own.require_none(
                  "memolab compare old.cpp new.cpp --input '…'");
              require_no_limits(*parser);
              return tracking::compare(wanted, progress);
            });
        deliver({{options->markdown, as_markdown(comparison)}},
                result_text(comparison, options->json));
        if (!comparison.same_machine) {
          throw BadInput("times from different machines can't be compared",
                         "measure both sides on one machine");
        }
        if (!comparison.has_verdict()) {
          throw BadInput("no benchmark has a time on both sides",
                         "a base that works and shares a benchmark with head");
        }
        return comparison.regressed() ? Exit::kFinding : Exit::kFine;
      },
      [options] {
        return Files{
            options->own.files_read({options->sides.base, options->sides.head}),
            {options->markdown}};
      }};
}

Command add_history(CLI::App& app) {
  const auto options = std::make_shared<HistoryOptions>();
  CLI::App* parser =
      add_parser(app, "history", "Record and show runs over time",
                 {"", "record run.json", "--filter nim/rolling_window"});
  parser->add_option("ACTION", options->action, "show or record")
      ->capture_default_str();
  parser->add_option("RUN", options->runs,
                     "The runs to record. Default: run.json");
  parser->add_option("--dir", options->folder, "Where the records are")
      ->capture_default_str();
  parser->add_option("--machine", options->machine,
                     "Whose runs to show. Default: this one's");
  parser->add_option("--filter", options->filter,
                     "Only names that match this regular expression");
  add_json_flag(parser, options->json);
  return {parser, [options] { return run_history(*options); }};
}

}  // namespace memolab::cli
