// The commands that give verdicts.
#include "harness/catalog/inputs.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/judge_options.hpp"
#include "harness/explain/explain.hpp"
#include "harness/input/numbers.hpp"
#include "harness/judge/judge.hpp"
#include "harness/race/guests.hpp"
#include "harness/race/live.hpp"
#include "harness/solutions/languages.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/view/progress_bar.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::cli {

Command add_race(CLI::App& app) {
  struct Options {
    InputOptions typed;
    LimitOptions limits{"2s", "256M"};
    std::string map;
    std::vector<std::string> files;
    bool json = false, may_go_unisolated = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(
      app, "race", "Every variant on one input, under a judge's limits",
      {"can_i_win", "nim 44", "can_i_win 16 86 --with slow.cpp",
       "can_i_win 18 117 --time-limit 500ms --map boost_flat"});
  options->typed.add_to(parser);
  options->limits.add_to(parser);
  parser->add_option("--map", options->map, "For the variants that take a map");
  parser
      ->add_option("--with", options->files,
                   "Give this file a lane; may be repeated")
      ->allow_extra_args(false);
  add_isolation_flag(parser, options->may_go_unisolated);
  add_json_flag(parser, options->json);
  return {parser, [options] {
            const Problem& problem = options->typed.problem();
            const Input input = options->typed.is_given()
                                    ? options->typed.input("race")
                                    : race_input(problem);
            const bool live = !options->json && view::is_terminal(stdout);
            race::LiveView screen;
            if (!options->files.empty())
              solutions::require_declared_types(problem, input);
            std::vector<race::Lane> lanes = race::lanes_of(solutions::steps_of(
                problem, solutions::Rivals::kIncluded, options->map));
            for (const race::Lane& guest : race::lanes_for(
                     options->files,
                     {.problem = &problem,
                     .limits = options->limits.limits(),
                     .may_go_unisolated = options->may_go_unisolated},
                     warn))
              lanes.push_back(guest);
            race::Options wanted;
            if (live)
              wanted.on_change = [&](const race::Race& so_far) {
                screen.draw(so_far);
              };
            const race::Race result = race::race(
                problem, lanes, input, options->limits.limits(), wanted);
            if (!live) print_result(result, options->json);
            return result.has_wrong_answer() ? Exit::kFinding : Exit::kFine;
          }};
}

Command add_judge(CLI::App& app) {
  struct Options {
    std::vector<std::string> paths;
    JudgeOptions judging;
    std::string csv;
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
  options->judging.add_effort_to(parser);
  options->judging.add_limits_to(parser);
  parser->add_option("--csv", options->csv,
                     "Also write the verdicts to this file");
  add_json_flag(parser, options->json);
  return {
      parser,
      [options] {
        const judge::Options wanted = options->judging.options();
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
        return Files{options->paths, {options->csv}};
      }};
}

Command add_explain(CLI::App& app) {
  struct Options {
    std::string file, out, steps = "60";
    std::vector<std::string> words;
    JudgeOptions judging;
    bool dot = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(app, "explain", "Why your own solution is slow",
                                {"slow.cpp", "slow.cpp 4 9 --out why.html"});
  parser->add_option("FILE", options->file, "In C++, Python or Java")
      ->required();
  parser->add_option("INPUT", options->words,
                     "Also show its answer, prints and calls on this");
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
        explain::Options wanted{
            .judging = options->judging.options(),
            .input = {},
            .most_drawn = static_cast<std::size_t>(parse_count(options->steps)),
            .always_draws = options->dot || !options->out.empty()};
        if (!options->words.empty()) wanted.input = restored(options->words);
        const explain::Result result =
            view::with_progress([&](const Progress& progress) {
              return explain::explain(options->file, wanted, progress, warn);
            });
        deliver(
            {{options->out, options->out.empty() ? "" : as_html(result)}},
            options->dot ? as_dot(result) : result_text(result, options->json));
        if (!options->out.empty()) tell("Wrote " + options->out + "\n");
        return result.has_finding() ? Exit::kFinding : Exit::kFine;
      },
      [options] {
        return Files{{options->file}, {options->out}};
      }};
}

Command add_starter(CLI::App& app) {
  struct Options {
    std::string problem, language = "c++", out;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "starter", "A file to write your solution in",
                 {"coin_change python", "nim java --out Solution.java"});
  parser
      ->add_option("PROBLEM", options->problem,
                   "Its name or number in `memolab list`")
      ->required();
  parser->add_option("LANGUAGE", options->language, "c++, c, python or java")
      ->capture_default_str();
  parser->add_option("--out", options->out, "Write it to this new file");
  return {parser,
          [options] {
            const std::string code = solutions::starter(
                catalog::choose_problem(options->problem), options->language);
            deliver({{options->out, code}}, options->out.empty() ? code : "");
            return Exit::kFine;
          },
          [options] { return Files{.outputs = {options->out}}; }};
}

}  // namespace memolab::cli
