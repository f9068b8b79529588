// The commands that only the games have.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/cli/command.hpp"
#include "harness/games/pattern.hpp"
#include "harness/games/row.hpp"
#include "harness/input/numbers.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {

Command add_table(CLI::App& app) {
  struct Options {
    std::string game, n, from, csv;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "table", "Every total of Can I Win for one n",
                 {"can_i_win 20", "can_i_win 24 --from 1 --csv rows.csv"});
  parser->add_option("GAME", options->game, "can_i_win (464)")->required();
  parser->add_option("N", options->n, "The largest number to pick")->required();
  parser->add_option("--from", options->from, "Also the rows from this n up");
  parser->add_option("--csv", options->csv,
                     "Also write the losing totals to this file");
  add_json_flag(parser, options->json);
  return {parser,
          [options] {
            games::require_totals(catalog::choose_problem(options->game));
            const std::int64_t n = parse_count(options->n);
            const std::int64_t from =
                options->from.empty() ? n : parse_count(options->from);
            const games::Rows rows =
                view::with_progress([&](const Progress& progress) {
                  return games::solve_rows(from, n, progress);
                });
            deliver({{options->csv, as_csv(rows)}},
                    result_text(rows, options->json));
            return Exit::kFine;
          },
          [options] { return Files{.outputs = {options->csv}}; }};
}

Command add_pattern(CLI::App& app) {
  struct Options {
    std::string moves =
                    fmt::format("{}", fmt::join(games::nim_rules().moves, ",")),
                steps = format_count(games::kDefaultSteps);
    bool misere = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "pattern", "The period of a take-away game",
                 {"", "--moves 1,3,4", "--moves 1-4,9 --misere"});
  parser
      ->add_option("--moves", options->moves,
                   "At most 64 moves, of at most 1000 stones")
      ->capture_default_str();
  parser->add_flag("--misere", options->misere, "Whoever can't move wins");
  parser
      ->add_option("--max-steps", options->steps,
                   "Give up after this many heaps")
      ->capture_default_str();
  add_json_flag(parser, options->json);
  return {parser, [options] {
            const games::Pattern pattern = games::find_pattern(
                {games::parse_moves(options->moves), options->misere},
                parse_count(options->steps));
            print_result(pattern, options->json);
            return pattern.period > 0 ? Exit::kFine : Exit::kCannotWork;
          }};
}

}  // namespace memolab::cli
