// The commands that give verdicts.
#include "harness/catalog/inputs.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/judge_options.hpp"
#include "harness/judge/judge.hpp"
#include "harness/judge/languages.hpp"
#include "harness/race/live.hpp"
#include "harness/view/progress_bar.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::cli {

Command add_race(CLI::App& app) {
  struct Options {
    InputOptions typed;
    LimitOptions limits{"2s", "256M"};
    std::string map;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(
      app, "race", "Every variant on one input, under a judge's limits",
      {"can_i_win", "nim 44",
       "can_i_win 18 117 --time-limit 500ms --map boost_flat"});
  options->typed.add_to(parser);
  options->limits.add_to(parser);
  parser->add_option("--map", options->map, "For the variants that take a map");
  add_json_flag(parser, options->json);
  return {
      parser, [options] {
        const Problem& problem = options->typed.problem();
        const Input input = options->typed.is_given()
                                ? options->typed.input("race")
                                : instructive_input(problem);
        const bool live = !options->json && view::is_terminal(stdout);
        race::LiveView screen;
        race::Options wanted{options->map};
        if (live)
          wanted.on_change = [&](const race::Race& so_far) {
            screen.draw(so_far);
          };
        const race::Race result =
            race::race(problem, input, options->limits.limits(), wanted);
        if (!live)
          print(options->json ? game_json(result) : as_text(result, colour()));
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
  parser->add_option("LANGUAGE", options->language, "c++, python or java")
      ->capture_default_str();
  parser->add_option("--out", options->out, "Write it to this new file");
  return {parser,
          [options] {
            const std::string code =
                judge::choose_language(options->language)
                    .starter(catalog::choose_problem(options->problem));
            deliver({{options->out, code}}, options->out.empty() ? code : "");
            return Exit::kFine;
          },
          [options] { return Files{.outputs = {options->out}}; }};
}

}  // namespace memolab::cli
