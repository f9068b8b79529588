// The commands for a classroom.
#include "harness/cli/command.hpp"
#include "harness/input/numbers.hpp"
#include "harness/lesson/lesson.hpp"
#include "harness/trace/trace.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {

Command add_trace(CLI::App& app) {
  struct Options {
    PositionOptions position;
    LimitOptions limits{"30s", ""};
    std::string variant = "naive_recursion", map,
                steps = std::to_string(trace::kDefaultSteps);
    bool dot = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "trace", "The call tree or table fill of one variant",
                 {"can_i_win 4 9 --variant array_memo",
                  "nim 12 --variant rolling_window", "nim 8 --dot"});
  options->position.add_to(parser);
  parser->add_option("--variant", options->variant, "The variant to watch")
      ->capture_default_str();
  parser->add_option("--map", options->map, "For a variant that takes a map");
  parser
      ->add_option("--max-steps", options->steps,
                   "Calls or writes to draw; all are counted")
      ->capture_default_str();
  options->limits.add_to(parser);
  add_json_flag(parser, options->json);
  parser->add_flag("--dot", options->dot, "Print the result as Graphviz DOT")
      ->excludes("--json");
  return {parser, [options] {
            const catalog::Solver solver =
                catalog::choose(parse_game(options->position.game),
                                options->variant, options->map);
            const trace::Trace result = trace::trace(
                solver, options->position.input("trace"),
                parse_count(options->steps), options->limits.limits());
            if (options->dot) {
              print(as_dot(result));
            } else {
              print_result(result, options->json);
            }
            return Exit::kFine;
          }};
}

Command add_lesson(CLI::App& app) {
  const auto out = std::make_shared<std::string>("lesson.html");
  CLI::App* parser = add_parser(app, "lesson", "Write the classroom page",
                                {"", "--out class.html"});
  parser->add_option("--out", *out, "Where to write it")
      ->capture_default_str()
      ->check(not_empty());
  return {parser,
          [out] {
            write_file(*out, view::with_progress(lesson::lesson_html));
            print(fs::absolute(*out).string() + "\n");
            return Exit::kFine;
          },
          [out] { return Files{.outputs = {*out}}; }};
}

}  // namespace memolab::cli
