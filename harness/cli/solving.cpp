// The commands that answer questions about the problems.
#include "harness/authoring/review.hpp"
#include "harness/base/files.hpp"
#include "harness/check/check.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/own_files.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/solve/listing.hpp"
#include "harness/solve/solve.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {
namespace {

check::Result run_check(const Solutions& solutions,
                        const check::Options& options) {
  const DeferInterrupts until_told;
  try {
    return view::with_progress([&](const Progress& progress) {
      return check::check(solutions, options, progress);
    });
  } catch (const Interrupted&) {
    if (options.full)
      tell("Interrupted. The same command goes on from here.\n");
    throw;
  }
}

}  // namespace

Command add_list(CLI::App& app) {
  const auto json = std::make_shared<bool>();
  CLI::App* parser = add_parser(app, "list", "The problems, variants and maps",
                                {"", "--json"});
  add_json_flag(parser, *json);
  return {parser, [json] {
            print(*json
                      ? json_text(solve::listing_json(folder::shipped())) + "\n"
                      : solve::listing_text(folder::shipped(), colour()));
            return Exit::kFine;
          }};
}

Command add_solve(CLI::App& app) {
  struct Options {
    InputOptions typed;
    LimitOptions limits;
    std::string variant, map;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "solve", "The answer to one input, and how to reach it",
                 {"can_i_win 10 41", "nim 2^31-1",
                  "464 14 80 --variant pure_bitmask_memo --map absl_flat"});
  options->typed.add_to(parser);
  parser->add_option("--variant", options->variant,
                     "Default: the fastest. Any other gets 30s");
  parser->add_option("--map", options->map, "For a variant that takes a map");
  options->limits.add_to(parser);
  add_isolation_flag(parser);
  add_json_flag(parser, options->json);
  return {parser, [options] {
            const Problem& problem = options->typed.problem();
            const auto chosen =
                solution_for(problem, options->variant, options->map);
            if (options->limits.time.empty() &&
                chosen->traits.name !=
                    solutions::reference_of(problem)->traits.name)
              options->limits.time = "30s";
            const solve::Solved solution =
                solve::solve(*chosen, options->typed.input("solve"),
                             options->limits.limits());
            print_result(solution, options->json);
            return Exit::kFine;
          }};
}

Command add_check(CLI::App& app) {
  struct Options {
    std::string problem, cases, variant, generator;
    Words files;
    OwnOptions own;
    JudgeOptions judging;
    bool full = false, json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser = add_parser(
      app, "check", "Do all variants, or your own files, agree?",
      {"", "nim --full", "nim --variant array_memo", "--cases cases.csv",
       "brute.py clever.cpp --input 'nums = [2,3,-2,4]'"});
  parser->add_option("PROBLEM", options->problem,
                     "Or your first file. Default: all, or that of the cases");
  parser->add_option("FILE", options->files, "Your other files");
  parser->add_flag("--full", options->full,
                   "Every input. After an interrupt, it goes on");
  parser->add_option("--variant", options->variant,
                     "Only this one, against the fastest");
  const CLI::Option* cases = parser->add_option(
      "--cases", options->cases,
      "A table of answers; for files, a folder of .in and .out");
  options->own.add_to(parser);
  options->own.add_answers_to(parser);
  parser
      ->add_option("--generator", options->generator,
                   "A program that prints an input for a seed")
      ->type_name("FILE");
  options->judging.add_limits_to(parser);
  add_json_flag(parser, options->json);
  return {
      parser, [options, cases, parser] {
        if (names_a_file(options->problem)) {
          if (options->full || !options->variant.empty())
            throw BadInput("--full and --variant go with a problem's name");
          options->files.insert(options->files.begin(), options->problem);
          return check_files(
              {options->files, options->own,
               options->judging.options().settings, options->json},
              options->cases, options->generator);
        }
        options->own.require_none("memolab check a.py b.cpp --input '…'");
        if (!options->files.empty() || !options->generator.empty())
          throw BadInput("a problem's name can't go with files",
                         "memolab check a.py b.cpp, or memolab judge a.py");
        if (const auto contents = options->problem.empty()
                                      ? nullptr
                                      : folder_for(options->problem)) {
          if (cases->count() > 0 || !options->variant.empty())
            throw BadInput("--cases and --variant go with a compiled problem",
                           "put the cases in the folder's tests/");
          options->judging.full = options->full;
          const authoring::Review result =
              view::with_progress([&](const Progress& progress) {
                return authoring::review(contents, options->judging.options(),
                                         progress);
              });
          print_result(result, options->json);
          return result.passes() ? Exit::kFine : Exit::kFinding;
        }
        require_no_limits(*parser);
        check::Options wanted{options->full};
        const Problem* only = options->problem.empty()
                                  ? nullptr
                                  : &catalog::choose_problem(options->problem);
        if (cases->count() > 0) {
          wanted.cases = check::parse_cases(
              read_file(options->cases, 16 * kMiB), options->cases, only);
          only = wanted.cases->problem;
        }
        const catalog::Variant* variant = nullptr;
        if (!options->variant.empty()) {
          if (only == nullptr)
            throw BadInput("--variant needs a problem",
                           "memolab check nim --variant array_memo");
          variant = catalog::choose(*only, options->variant, "").variant;
        }
        Solutions all;
        for (const Problem* problem :
             only != nullptr ? Problems{only} : catalog::all_problems()) {
          for (const auto& solution :
               check::variants_to_check(*problem, variant))
            all.push_back(solution);
        }
        check::Result result = run_check(all, wanted);
        result.is_of_all = variant == nullptr;
        print_result(result, options->json);
        return result.agree() ? Exit::kFine : Exit::kFinding;
      }};
}

}  // namespace memolab::cli
