// The commands that measure, and show what was measured.
#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/bench/join.hpp"
#include "harness/bench/plan.hpp"
#include "harness/cli/command.hpp"
#include "harness/folder/folder.hpp"
#include "harness/publish/publish.hpp"
#include "harness/report/report.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::cli {
namespace {

struct BenchOptions : publish::Benching {
  std::string problem;
  bool list = false;
};

Exit run_bench(BenchOptions options) {
  bench::Scope& scope = options.measure.scope;
  if (!options.problem.empty()) scope.problem = &problem_for(options.problem);
  if (scope.is_folder() && !(options.google_out + options.medians_out).empty())
    throw BadInput("Google Benchmark does not time a folder's solutions",
                   "--out, for the run itself");
  if (options.list) {
    for (const bench::Planned& entry : bench::plan(scope)) {
      print(entry.name() + "\n");
    }
    return Exit::kFine;
  }
  return measure_and_save(options);
}

struct ReportOptions {
  std::vector<std::string> runs;
  std::string out = publish::kDefaultPage;
  std::string history = publish::kDefaultHistory;
  bool json = false;
};

std::string default_run() {
  constexpr const char* kPublishedRun = "results/run.json";
  if (fs::exists(publish::kDefaultRun)) return publish::kDefaultRun;
  if (!fs::exists(kPublishedRun))
    throw BadInput("there is no run.json here", "memolab bench");
  warn(
      "there is no run.json here, so this is the published run, from another "
      "machine.");
  return kPublishedRun;
}

bool names_a_folder(const std::string& word) {
  if (folder::is_folder(word)) return true;
  if (std::error_code missing; fs::exists(word, missing)) return false;
  const std::vector<folder::Manifest> shipped = folder::shipped();
  return std::any_of(shipped.begin(), shipped.end(),
                     [&](auto& one) { return one.name() == word; });
}

bench::Run run_named(const Words& words) {
  if (words.empty()) return bench::read_and_join({default_run()});
  const auto found = std::find_if(words.begin(), words.end(), names_a_folder);
  if (found == words.end()) return bench::read_and_join(words);
  if (words.size() > 1)
    throw BadInput(*found + " is a problem, and only runs can be joined",
                   "memolab bench " + for_shell({*found}) +
                       " --out FILE, and then that file");
  const Problem& problem = problem_for(*found);
  tell("Measuring " + printable(problem.title) +
       " first. To keep the run, use memolab bench.\n");
  bench::Run run = publish::measured_by({.scope = {.problem = &problem}}).run;
  for (const std::string& warning : run.warnings) warn(warning);
  return run;
}

Exit run_report(const ReportOptions& options) {
  const std::string ending = lower(fs::path(options.out).extension().string());
  const bool page = ending == ".html" || ending == ".htm";
  if (!page && ending != ".md" && ending != ".markdown" && ending != ".csv") {
    throw BadInput("can't tell the format from the name '" + options.out + "'",
                   "a name that ends in .html, .md or .csv");
  }
  const bench::Run run = run_named(options.runs);
  for (const std::string& note : run.joined) tell(view::paragraph(note));
  deliver({{options.out, page ? publish::report_page(run, options.history)
                         : ending == ".csv" ? report::as_csv(run)
                                            : report::as_markdown(run)}},
          (options.json ? json_text(report::as_json(run))
                        : fs::absolute(options.out).string()) +
              "\n");
  return Exit::kFine;
}

}  // namespace

Command add_bench(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App* parser = add_parser(
      app, "bench", "Measure the variants and maps, or a folder's solutions",
      {"", "--full --out full.json", "--filter 'nim/hash_memo'"});
  parser->add_option("PROBLEM", options->problem,
                     "One problem, or a folder. Default: all compiled ones");
  CLI::Option* quick =
      parser->add_flag("--quick")->description("A minute or two (the default)");
  parser
      ->add_flag("--full", options->measure.scope.full,
                 "More sizes and repetitions")
      ->excludes(quick);
  parser->add_option("--filter", options->measure.scope.filter,
                     "Only names that match this regular expression");
  parser->add_flag("--details", options->details,
                   "After the findings of a whole run, its tables");
  parser->add_flag("--list", options->list,
                   "Print the names, and measure nothing");
  parser
      ->add_option("--repetitions", options->measure.repetitions,
                   "Default: as many as each ratio needs")
      ->check(CLI::Range(1, 1000).description(""));
  parser->add_option("--label", options->measure.label,
                     "A note to keep with the run");
  parser->add_option("--out", options->out, "Where to write the run")
      ->capture_default_str()
      ->check(not_empty());
  parser->add_option("--google-json", options->google_out,
                     "Also write Google Benchmark's own JSON");
  parser->add_option("--google-medians", options->medians_out,
                     "The same, with one row a benchmark");
  add_isolation_flag(parser);
  add_json_flag(parser, options->json);
  return {parser, [options] { return run_bench(*options); },
          [options] {
            if (options->list) return Files{};
            return Files{.outputs = {options->out, options->google_out,
                                     options->medians_out},
                         .stored_kind = "run"};
          }};
}

Command add_report(CLI::App& app) {
  const auto options = std::make_shared<ReportOptions>();
  CLI::App* parser =
      add_parser(app, "report", "Turn a run into HTML, Markdown or CSV",
                 {"", "run.json --out tables.md", "--out numbers.csv"});
  parser->add_option("RUN", options->runs,
                     "Runs to join, or a problem's folder to measure first.\n"
                     "Default: run.json, or results/run.json");
  parser->add_option("--out", options->out, "Ends in .html, .md or .csv")
      ->capture_default_str();
  parser
      ->add_option("--history", options->history,
                   "Records for the page's trends")
      ->capture_default_str();
  add_isolation_flag(parser);
  add_json_flag(parser, options->json);
  return {parser, [options] { return run_report(*options); },
          [options] {
            return Files{options->runs.empty()
                             ? std::vector<std::string>{publish::kDefaultRun}
                             : options->runs,
                         {options->out}};
          }};
}

}  // namespace memolab::cli
