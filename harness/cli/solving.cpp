// The commands that answer questions about the games.
#include "harness/base/files.hpp"
#include "harness/check/check.hpp"
#include "harness/cli/command.hpp"
#include "harness/input/numbers.hpp"
#include "harness/solve/listing.hpp"
#include "harness/solve/pattern.hpp"
#include "harness/solve/row.hpp"
#include "harness/solve/solve.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {

Command add_list(CLI::App& app) {
  const auto json = std::make_shared<bool>();
  CLI::App* parser =
      add_parser(app, "list", "The variants and maps", {"", "--json"});
  add_json_flag(parser, *json);
  return {parser, [json] {
            print(*json ? json_text(solve::listing_json()) + "\n"
                        : solve::listing_text(colour()));
            return Exit::kFine;
          }};
}

Command add_solve(CLI::App& app) {
  struct Options {
    PositionOptions position;
    LimitOptions limits;
    std::string variant, map;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "solve", "Who wins, and by which first moves",
                 {"can_i_win 10 41", "nim 2^31-1",
                  "464 14 80 --variant pure_bitmask_memo --map absl_flat"});
  options->position.add_to(parser);
  parser->add_option("--variant", options->variant,
                     "Default: the fastest. Any other gets 30s");
  parser->add_option("--map", options->map, "For a variant that takes a map");
  options->limits.add_to(parser);
  add_json_flag(parser, options->json);
  return {parser, [options] {
            const catalog::Solver solver =
                catalog::choose(parse_game(options->position.game),
                                options->variant, options->map);
            if (options->limits.time.empty() && !solver.variant->fastest)
              options->limits.time = "30s";
            print_result(solve::solve(solver, options->position.input("solve"),
                                      options->limits.limits()),
                         options->json);
            return Exit::kFine;
          }};
}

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
            if (parse_game(options->game) == Game::kNim)
              throw BadInput("nim has no totals", "memolab pattern");
            const std::int64_t n = parse_count(options->n);
            const std::int64_t from =
                options->from.empty() ? n : parse_count(options->from);
            const solve::Rows rows =
                view::with_progress([&](const Progress& progress) {
                  return solve::solve_rows(from, n, progress);
                });
            deliver({{options->csv, as_csv(rows)}},
                    result_text(rows, options->json));
            return Exit::kFine;
          },
          [options] { return Files{.outputs = {options->csv}}; }};
}

Command add_pattern(CLI::App& app) {
  struct Options {
    std::string moves = "1,2,3", steps = format_count(solve::kDefaultSteps);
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
            const solve::Pattern pattern = solve::find_pattern(
                {solve::parse_moves(options->moves), options->misere},
                parse_count(options->steps));
            print_result(pattern, options->json);
            return pattern.period > 0 ? Exit::kFine : Exit::kCannotWork;
          }};
}

Command add_check(CLI::App& app) {
  struct Options {
    std::string game, cases;
    bool full = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(app, "check", "Do all variants agree?",
                                {"", "nim --full", "--cases cases.csv"});
  parser->add_option("GAME", options->game,
                     "Default: both, or the game of the cases");
  parser->add_flag("--full", options->full,
                   "Every LeetCode input, however long it takes");
  const CLI::Option* cases = parser->add_option(
      "--cases", options->cases, "A table of inputs and expected answers");
  add_json_flag(parser, options->json);
  return {parser, [options, cases] {
            check::Options wanted{
                {kGames.begin(), kGames.end()}, options->full, {}};
            std::optional<Game> game;
            if (!options->game.empty()) game = parse_game(options->game);
            if (cases->count() > 0) {
              wanted.cases = check::parse_cases(
                  read_file(options->cases, 16 * kMiB), options->cases, game);
              game = wanted.cases->game;
            }
            if (game) wanted.games = {*game};
            const check::Result result =
                view::with_progress([&](const Progress& progress) {
                  return check::check(wanted, progress);
                });
            print_result(result, options->json);
            return result.agree() ? Exit::kFine : Exit::kFinding;
          }};
}

}  // namespace memolab::cli
