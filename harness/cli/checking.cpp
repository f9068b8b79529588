// `check`: of the variants, of a problem's folder, or of the user's files.
#include "harness/authoring/review.hpp"
#include "harness/base/files.hpp"
#include "harness/check/check.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/own_files.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {
namespace {

struct CheckOptions {
  std::string problem, cases, variant, generator;
  Words files;
  OwnOptions own;
  JudgeOptions judging;
  bool full = false, details = false, json = false;
};

check::Result resumable_check(const Solutions& solutions,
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

Exit check_variants(const CheckOptions& options) {
  check::Options wanted{options.full};
  const Problem* only = options.problem.empty()
                            ? nullptr
                            : &catalog::choose_problem(options.problem);
  if (!options.cases.empty()) {
    wanted.cases = check::parse_cases(read_file(options.cases, 16 * kMiB),
                                      options.cases, only);
    only = wanted.cases->problem;
  }
  const catalog::Variant* variant = nullptr;
  if (!options.variant.empty()) {
    if (only == nullptr)
      throw BadInput("--variant needs a problem",
                     "memolab check nim --variant array_memo");
    variant = catalog::choose(*only, options.variant, "").variant;
  }
  Solutions all;
  for (const Problem* problem :
       only != nullptr ? Problems{only} : catalog::all_problems()) {
    for (const auto& solution : check::variants_to_check(*problem, variant))
      all.push_back(solution);
  }
  check::Result result = resumable_check(all, wanted);
  result.is_of_all = variant == nullptr;
  print_result(result, options.json);
  if (!options.json)
    print(options.details ? details_text(result, colour())
                          : "For a row for each, add --details.\n");
  return result.agree() ? Exit::kFine : Exit::kFinding;
}

Exit run_check(CheckOptions options, const CLI::App& parser) {
  if (names_a_file(options.problem)) {
    if (options.full || !options.variant.empty())
      throw BadInput("--full and --variant go with a problem's name");
    options.files.insert(options.files.begin(), options.problem);
    return check_files({options.files, options.own,
                        options.judging.options().settings, options.json},
                       options.cases, options.generator);
  }
  options.own.require_none("memolab check a.py b.cpp --input '…'");
  if (!options.files.empty() || !options.generator.empty())
    throw BadInput("a problem's name can't go with files",
                   "memolab check a.py b.cpp, or memolab judge a.py");
  const auto contents =
      options.problem.empty() ? nullptr : folder_for(options.problem);
  if (contents == nullptr) {
    require_no_limits(parser);
    return check_variants(options);
  }
  if (!options.cases.empty() || !options.variant.empty())
    throw BadInput("--cases and --variant go with a compiled problem",
                   "put the cases in the folder's tests/");
  options.judging.full = options.full;
  const authoring::Review result =
      view::with_progress([&](const Progress& progress) {
        return authoring::review(contents, options.judging.options(), progress);
      });
  print_result(result, options.json);
  return result.passes() ? Exit::kFine : Exit::kFinding;
}

}  // namespace

Command add_check(CLI::App& app) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App* parser = add_parser(
      app, "check", "Do all variants, or your own files, agree?",
      {"", "nim --full", "nim --variant array_memo --details",
       "--cases cases.csv", "brute.py clever.cpp --input 'nums = [2,3,-2,4]'"});
  parser->add_option("PROBLEM", options->problem,
                     "Or your first file. Default: all, or that of the cases");
  parser->add_option("FILE", options->files, "Your other files");
  parser->add_flag("--full", options->full,
                   "Every input. After an interrupt, it goes on");
  parser->add_option("--variant", options->variant,
                     "Only this one, against the fastest");
  parser->add_flag("--details", options->details,
                   "Add a row for each variant and map");
  parser
      ->add_option("--cases", options->cases,
                   "A table of answers; for files, a folder of .in and .ans")
      ->check(not_empty());
  options->own.add_to(parser);
  options->own.add_answers_to(parser);
  parser
      ->add_option("--generator", options->generator,
                   "A program that prints an input for a seed")
      ->type_name("FILE");
  options->judging.add_limits_to(parser);
  add_json_flag(parser, options->json);
  return {parser, [options, parser] { return run_check(*options, *parser); }};
}

}  // namespace memolab::cli
