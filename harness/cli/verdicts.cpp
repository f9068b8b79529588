// The commands that give verdicts.
#include <fmt/format.h>

#include "harness/catalog/inputs.hpp"
#include "harness/check/cases.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/judge_options.hpp"
#include "harness/cli/own_files.hpp"
#include "harness/cli/own_options.hpp"
#include "harness/explain/explain.hpp"
#include "harness/input/literals.hpp"
#include "harness/input/numbers.hpp"
#include "harness/judge/judge.hpp"
#include "harness/languages/languages.hpp"
#include "harness/race/live.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/versus/guests.hpp"
#include "harness/view/progress_bar.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::cli {

namespace {

struct RaceOptions {
  InputOptions typed;
  JudgeOptions judging;
  OwnOptions own;
  std::string map, out;
  Words guests;
  bool json = false, maps = false;

  bool is_of_files() const { return names_a_file(typed.problem_name); }
  Words files() const {
    Words all = restored(typed.words);
    all.insert(all.begin(), typed.problem_name);
    all.insert(all.end(), guests.begin(), guests.end());
    return all;
  }
};

Exit race_variants(RaceOptions options) {
  options.own.require_none("memolab race a.py b.cpp --input '…'");
  if (options.maps || !options.out.empty())
    throw BadInput("--maps and --out go with your own files",
                   "memolab race memo.cpp --input '…' --maps");
  if (options.judging.limits.time.empty()) options.judging.limits.time = "2s";
  const Problem& problem = options.typed.problem();
  const Input input = options.typed.is_given() ? options.typed.input("race")
                                               : race_input(problem);
  languages::Settings settings = options.judging.options().settings;
  settings.problem = &problem;
  if (!options.guests.empty())
    languages::require_declared_types(problem, input);
  std::vector<race::Lane> lanes = race::lanes_of(
      solutions::steps_of(problem, solutions::Rivals::kIncluded, options.map));
  for (const race::Lane& guest :
       versus::lanes_for(options.guests, settings, warn))
    lanes.push_back(guest);
  const bool live = !options.json && view::is_terminal(stdout);
  const race::Race result =
      race::race(problem, lanes, input, settings.limits,
                 live ? race::drawn_live() : race::Options{});
  if (!live) print_result(result, options.json);
  return result.has_wrong_answer() ? Exit::kFinding : Exit::kFine;
}

// Each is within the limits, and a table's answers are the reference's.
Inputs own_inputs_for(const Problem& problem, const own::Request& request,
                      const std::string& cases) {
  Inputs inputs = own::inputs_for(problem, request);
  for (const check::Case& row :
       cases.empty()
           ? std::vector<check::Case>{}
           : check::parse_cases(read_file(cases, 16 * kMiB), cases, &problem)
                 .rows) {
    inputs.push_back(row.input);
    const Value answer =
        solutions::expected_answers(problem, {row.input}).at(0);
    if (!problem.is_right({row.input, answer, row.answer}))
      throw BadInput(fmt::format("{}, line {}: the answer is {}, not {}", cases,
                                 row.line, abridged(answer),
                                 abridged(row.answer)));
  }
  for (const Input& input : inputs) {
    if (!is_within_limits(problem, input))
      throw BadInput(fmt::format("{} is beyond the limits of {}: {}",
                                 with_names(problem, input), problem.title,
                                 limits_text(problem)),
                     "memolab explain, which takes such an input");
  }
  return inputs;
}

}  // namespace

Command add_race(CLI::App& app) {
  const auto options = std::make_shared<RaceOptions>();
  CLI::App* parser = add_parser(
      app, "race", "Our variants or your files on one input, under limits",
      {"can_i_win", "nim 44", "can_i_win 16 86 --with slow.cpp",
       "can_i_win 18 117 --time-limit 500ms --map boost_flat",
       "table.py tails.cpp --statement lis.txt",
       "memo.cpp --input 'm = 300, n = 300' --maps"});
  options->typed.add_to(parser);
  parser->get_option("PROBLEM")->description(
      "Its name in `memolab list`, or your first file");
  parser->get_option("INPUT")->description(
      "Its arguments, or your other files");
  options->judging.add_limits_to(parser);
  parser->get_option("--time-limit")
      ->description(
          "CPU time for the input. Default: 2s, or for files as in `judge`");
  parser->add_option("--map", options->map, "For the variants that take a map");
  parser
      ->add_option("--with", options->guests,
                   "Give this file a lane; may be repeated")
      ->allow_extra_args(false);
  options->own.add_to(parser);
  options->own.add_answers_to(parser);
  CLI::Option* maps = parser->add_flag("--maps", options->maps,
                                       "One C++ file on each hash map");
  parser
      ->add_option("--out", options->out,
                   "Also write a page with the files' growth")
      ->excludes(maps);
  add_json_flag(parser, options->json);
  return {
      parser,
      [options] {
        if (!options->is_of_files()) return race_variants(*options);
        if (!options->map.empty() || !options->typed.size.empty())
          throw BadInput("--map and --size go with a problem's name",
                         "--maps, --input or --statement");
        const FilesOptions wanted{options->files(), options->own,
                                  options->judging.options().settings,
                                  options->json};
        return options->maps ? race_on_maps(wanted)
                             : race_files(wanted, options->out);
      },
      [options] {
        return Files{options->own.files_read(options->files()), {options->out}};
      }};
}

Command add_judge(CLI::App& app) {
  struct Options {
    std::vector<std::string> paths;
    JudgeOptions judging;
    OwnOptions own;
    std::string csv, cases;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "judge", "Verdicts for your own LeetCode solutions",
                 {"solution.cpp", "solution.py --problem coin_change",
                  "class/ --quick --csv marks.csv"});
  parser
      ->add_option("PATH", options->paths,
                   "C++, C, Python or Java files, or folders of them")
      ->required();
  options->judging.add_problem_to(parser);
  options->own.add_inputs_to(parser);
  parser->add_option("--cases", options->cases,
                     "A table of inputs and expected answers");
  options->judging.add_effort_to(parser);
  options->judging.add_limits_to(parser);
  parser->add_option("--csv", options->csv,
                     "Also write the verdicts to this file");
  add_json_flag(parser, options->json);
  return {
      parser,
      [options] {
        judge::Options wanted = options->judging.options();
        wanted.own_inputs = [options,
                             request = options->own.request(
                                 "judge", options->paths, wanted.settings)](
                                const Problem& problem) {
          return own_inputs_for(problem, request, options->cases);
        };
        const DeferInterrupts until_saved;
        const judge::Result result =
            view::with_progress([&](const Progress& progress) {
              return judge::judge(options->paths, wanted, progress, warn);
            });
        const std::string csv =
            result.interrupted ? partial_name(options->csv) : options->csv;
        deliver({{csv, as_csv(result)}}, result_text(result, options->json));
        if (result.interrupted && !csv.empty())
          tell("Wrote the verdicts so far to " + csv + "\n");
        return result.all_accepted() ? Exit::kFine : Exit::kFinding;
      },
      [options] {
        Files files{options->own.files_read(options->paths), {options->csv}};
        files.inputs.push_back(options->cases);
        return files;
      }};
}

Command add_explain(CLI::App& app) {
  struct Options {
    std::string file, out, steps = "60";
    std::vector<std::string> words;
    OwnOptions own;
    JudgeOptions judging;
    bool dot = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(
      app, "explain", "Why your own solution is slow",
      {"rob.py --input 'nums = [2,7,9,3,1]'", "rob.py --statement page.txt",
       "slow.cpp 4 9 --out why.html"});
  parser->add_option("FILE", options->file, "In C++, Python or Java")
      ->required();
  parser->add_option("INPUT", options->words, "One input, as `solve` takes it");
  options->own.add_to(parser);
  parser->add_option("--out", options->out, "Also write a page to this file");
  parser
      ->add_option("--max-steps", options->steps,
                   "Calls to draw; all are counted")
      ->capture_default_str();
  options->judging.add_problem_to(parser);
  options->judging.add_limits_to(parser);
  add_json_flag(parser, options->json);
  parser->add_flag("--dot", options->dot, "Print the calls as Graphviz DOT")
      ->excludes("--json");
  return {
      parser,
      [options] {
        own::Request request = options->own.request(
            "explain", {options->file}, options->judging.options().settings);
        request.words = restored(options->words);
        const explain::Options wanted{
            .settings = request.settings,
            .most_drawn = static_cast<std::size_t>(parse_count(options->steps)),
            .always_draws = options->dot || !options->out.empty()};
        const explain::Result result =
            view::with_progress([&](const Progress& progress) {
              return explain::explain(request, wanted, progress, warn);
            });
        deliver(
            {{options->out, options->out.empty() ? "" : as_html(result)}},
            options->dot ? as_dot(result) : result_text(result, options->json));
        if (!options->out.empty()) tell("Wrote " + options->out + "\n");
        return result.has_finding() ? Exit::kFinding : Exit::kFine;
      },
      [options] {
        return Files{options->own.files_read({options->file}), {options->out}};
      }};
}

Command add_starter(CLI::App& app) {
  struct Options {
    std::string problem, language = "c++", out;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(
      app, "starter", "A file to write your solution in; it runs the examples",
      {"coin_change python", "nim java --out Solution.java"});
  parser
      ->add_option("PROBLEM", options->problem,
                   "Its name or number in `memolab list`, or a folder")
      ->required();
  parser->add_option("LANGUAGE", options->language, "c++, c, python or java")
      ->capture_default_str();
  parser->add_option("--out", options->out, "Write it to this new file");
  add_isolation_flag(parser);
  return {parser,
          [options] {
            const std::string code = languages::starter(
                problem_for(options->problem), options->language);
            deliver({{options->out, code}}, options->out.empty() ? code : "");
            return Exit::kFine;
          },
          [options] { return Files{.outputs = {options->out}}; }};
}

}  // namespace memolab::cli
