// The command that makes a problem.
#include <fmt/format.h>

#include "harness/authoring/create.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/judge_options.hpp"
#include "harness/cli/own_options.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {

Command add_new(CLI::App& app) {
  struct Options {
    std::string folder, cases, generator, validator, checker;
    Words files;
    OwnOptions own;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* parser =
      add_parser(app, "new", "Make a problem of your own, as a folder",
                 {"knapsack --statement knapsack.txt 1_recursion.py 2_memo.py "
                  "3_table.py"});
  parser
      ->add_option("FOLDER", options->folder,
                   "A new one; the problem gets its name")
      ->required()
      ->check(not_empty());
  parser
      ->add_option("FILE", options->files,
                   "Its solutions, from the slowest to the fastest")
      ->required();
  options->own.add_to(parser);
  options->own.add_answers_to(parser);
  parser
      ->add_option("--cases", options->cases, "A folder of .in and .ans files")
      ->type_name("FOLDER");
  parser
      ->add_option("--generator", options->generator,
                   "A program that prints an input for a seed")
      ->type_name("FILE");
  parser
      ->add_option("--validator", options->validator,
                   "Has is_valid(the arguments)")
      ->type_name("FILE");
  parser
      ->add_option("--checker", options->checker,
                   "Has check(the arguments, expected, answer)")
      ->type_name("FILE");
  add_isolation_flag(parser);
  add_json_flag(parser, options->json);
  return {
      parser, [options] {
        if (const fs::path folder = options->folder;
            fs::is_regular_file(folder))
          throw BadInput(
              options->folder +
                  " is a file, and the new folder's name comes first",
              fmt::format("memolab new NAME {} {}",
                          for_shell({options->folder}),
                          for_shell(options->files)));
        options->own.freedom();  // A wrong word is refused before any work.
        const authoring::Request request{
            .folder = options->folder,
            .own = options->own.request("new " + for_shell({options->folder}),
                                        options->files,
                                        JudgeOptions{}.options().settings),
            .cases = options->cases,
            .answers = options->own.answers,
            .generator = options->generator,
            .validator = options->validator,
            .checker = options->checker};
        const authoring::Review result =
            view::with_progress([&](const Progress& progress) {
              return create(request, progress, warn);
            });
        print_result(result, options->json);
        tell(fmt::format("Wrote {}. After you change it: memolab check {}\n",
                         (request.folder / folder::kManifest).string(),
                         for_shell({options->folder})));
        return result.passes() ? Exit::kFine : Exit::kFinding;
      }};
}

}  // namespace memolab::cli
