#include "harness/cli/cli.hpp"

#include <fmt/format.h>

#include "generated/toolchain.hpp"
#include "harness/base/text.hpp"
#include "harness/cli/command.hpp"
#include "harness/input/names.hpp"

namespace memolab::cli {
namespace {

constexpr const char* kFooter = R"(Examples:
  memolab solve nim 1e9
  memolab race can_i_win
  memolab judge --help

Exit status: 0 fine, 1 a finding, 2 bad usage or input, 3 could not do the work.)";

Exit dispatch(int argc, char** argv) {
  CLI::App app(
      "Shows why recursion is slow, and how dynamic programming makes it fast.",
      "memolab");
  app.set_version_flag("--version",
                       std::string("memolab ") + generated::kVersion);
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(26);
  std::vector<Command> commands;
  std::vector<std::string> names;
  const auto add_group =
      [&](const std::string& reader,
          std::initializer_list<Command (*)(CLI::App&)> adders) {
        for (const auto add : adders) {
          commands.push_back(add(app));
          names.push_back(commands.back().parser->group(reader)->get_name());
        }
      };
  add_group("For a teacher", {add_race, add_lesson, add_trace, add_table,
                              add_pattern, add_new, add_mark});
  add_group("For a learner", {add_list, add_solve, add_starter, add_judge,
                              add_explain, add_bench, add_report});
  add_group("For a maintainer",
            {add_compare, add_counts, add_history, add_check});
  app.footer(kFooter);

  std::vector<std::string> words(argv + 1, argv + argc);
  std::string help = "memolab --help";
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  if (!words.empty() && !words[0].starts_with('-')) {
    words[0] = names[choose_name(words[0], names, "command")];
    help = fmt::format("memolab {} --help", words[0]);
    if (app.get_subcommand(words[0])->get_option_no_throw("INPUT") != nullptr)
      std::transform(words.begin(), words.end(), words.begin(), kept_whole);
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) throw BadInput(error.what(), help);
    app.exit(error);
    return Exit::kFine;
  }
  for (const Command& command : commands) {
    if (!command.parser->parsed()) continue;
    const OpenFolders folders;
    require_safe(command.files());
    return command.action();
  }
  tell(app.help());
  return Exit::kBadInput;
}

}  // namespace

int run(int argc, char** argv) {
  return exit_status_of([&] { return dispatch(argc, argv); });
}

}  // namespace memolab::cli
