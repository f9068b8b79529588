// The commands for a classroom.
#include "harness/cli/command.hpp"
#include "harness/cli/judge_options.hpp"
#include "harness/exhibits/exhibits.hpp"
#include "harness/exhibits/margins.hpp"
#include "harness/input/numbers.hpp"
#include "harness/lesson/lesson.hpp"
#include "harness/mark/mark.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/trace/trace.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {

Command add_trace(CLI::App& app) {
  struct Options {
    InputOptions typed;
    LimitOptions limits{"30s", ""};
    std::string variant, map, steps = std::to_string(trace::kDefaultSteps);
    bool dot = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "trace", "The call tree or table fill of one variant",
                 {"can_i_win 4 9 --variant array_memo",
                  "nim 12 --variant rolling_window", "nim 8 --dot"});
  options->typed.add_to(parser);
  parser->add_option(
      "--variant", options->variant,
      "A name, or in a folder a file or a role. Default: the first");
  parser->add_option("--map", options->map, "For a variant that takes a map");
  parser
      ->add_option("--max-steps", options->steps,
                   "Calls or writes to draw; all are counted")
      ->capture_default_str();
  options->limits.add_to(parser);
  add_isolation_flag(parser);
  add_json_flag(parser, options->json);
  parser->add_flag("--dot", options->dot, "Print the result as Graphviz DOT")
      ->excludes("--json");
  return {
      parser, [options] {
        const Problem& problem = options->typed.problem();
        if (options->variant.empty())
          options->variant =
              solutions::steps_of(problem, solutions::Rivals::kIncluded)
                  .front()
                  ->traits.name;
        const auto solution =
            solution_for(problem, options->variant, options->map);
        const Input input = options->typed.input("trace");
        solutions::require_room(*solution, input);
        const trace::Trace result =
            trace::trace(*solution, input, parse_count(options->steps),
                         options->limits.limits());
        print(options->dot ? as_dot(result)
              : options->json
                  ? json_text(as_json(result)) + "\n"
                  : as_text(result, exhibits::margins_of(result), colour()));
        return Exit::kFine;
      }};
}

Command add_mark(CLI::App& app) {
  struct Options {
    JudgeOptions judging;
    std::string path, out, roster, layout, weights = "25,20,55", column, points;
    bool overwrite = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(
      app, "mark", "Marks and feedback for a whole class",
      {"can_i_win class/ --out marks --quick --roster roster.csv",
       "nim class.zip --out lab3 --roster export.csv --column 'Lab 3'"});
  parser->add_option("PROBLEM", options->judging.problem, "What was asked for")
      ->required()
      ->check(not_empty());
  parser
      ->add_option("PATH", options->path,
                   "A zip or a folder, as the platform gives it")
      ->required();
  parser
      ->add_option("--out", options->out,
                   "The folder for marks.csv and the feedback")
      ->required()
      ->check(not_empty());
  parser->add_option("--roster", options->roster, "The class list, as CSV");
  parser
      ->add_option("--column", options->column,
                   "The roster's column to fill, in gradebook.csv")
      ->check(not_empty());
  parser
      ->add_option("--points", options->points,
                   "What it is out of. Default: as the roster says")
      ->check(not_empty())
      ->needs("--column");
  parser
      ->add_flag("--overwrite", options->overwrite,
                 "Replace the grades that it has")
      ->needs("--column");
  parser->add_option("--layout", options->layout,
                     "The platform, or names. Default: recognised");
  parser
      ->add_option("--weights", options->weights,
                   "Points for small, edges and large")
      ->capture_default_str();
  options->judging.add_effort_to(parser);
  options->judging.add_limits_to(parser);
  add_json_flag(parser, options->json);
  return {
      parser,
      [options] {
        const mark::Options wanted{
            .scheme = {options->judging.options(),
                       mark::parse_weights(options->weights)},
            .path = options->path,
            .out = options->out,
            .roster = options->roster,
            .layout = options->layout,
            .column = options->column,
            .points = options->points.empty()
                          ? std::nullopt
                          : std::optional(mark::parse_points(options->points)),
            .overwrite = options->overwrite};
        const DeferInterrupts until_printed;
        print_result(view::with_progress([&](const Progress& progress) {
                       return mark::mark(wanted, progress, warn);
                     }),
                     options->json);
        return Exit::kFine;
      },
      [options] {
        return Files{{options->path, options->roster},
                     {fs::path(options->out) / mark::kMarksFile}};
      }};
}

Command add_lesson(CLI::App& app) {
  struct Options {
    std::vector<std::string> problems;
    std::string language, out = "lesson.html";
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(app, "lesson", "Write the classroom page",
                                {"", "nim --out class.html"});
  parser->add_option("PROBLEM", options->problems,
                     "Names or folders, in this order. Default: the two games");
  parser
      ->add_option("--language", options->language,
                   "python, c++ or java: a folder's solutions in it, or a "
                   "compiled problem's beside the C++")
      ->check(not_empty());
  parser->add_option("--out", options->out, "Where to write it")
      ->capture_default_str()
      ->check(not_empty());
  add_isolation_flag(parser);
  return {parser,
          [options] {
            std::vector<const Problem*> problems;
            for (const std::string& name : options->problems) {
              const Problem* problem = &problem_for(name);
              if (std::count(problems.begin(), problems.end(), problem) == 0)
                problems.push_back(problem);
            }
            if (problems.empty()) problems = games::both();
            std::vector<lesson::Plan> plans;
            plans.reserve(problems.size());
            for (const Problem* problem : problems)
              plans.push_back(lesson::plan_for(*problem, options->language));
            if (std::any_of(plans.begin(), plans.end(), [](auto& plan) {
                  return !plan.translations.empty();
                }))
              languages::check_isolation(
                  {.limits = {}, .may_go_unisolated = may_go_unisolated}, warn);
            const std::string page =
                view::with_progress([&](const Progress& progress) {
                  return lesson::lesson_html(
                      plans, exhibits::exhibits_for(problems), progress);
                });
            deliver({{options->out, page}},
                    fs::absolute(options->out).string() + "\n");
            return Exit::kFine;
          },
          [options] { return Files{.outputs = {options->out}}; }};
}

}  // namespace memolab::cli
