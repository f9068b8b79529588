#include <re2/re2.h>

#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

std::vector<fs::path> manual_pages() {
  std::vector<fs::path> pages{source_folder() / "README.md"};
  for (const auto& entry : fs::directory_iterator(source_folder() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry);
  }
  return pages;
}

std::set<std::string> documented_commands() {
  std::set<std::string> commands;
  for (const fs::path& page : manual_pages()) {
    bool in_shell = false;
    for (const std::string& line : lines_of(read_file(page))) {
      if (line.starts_with("```")) {
        in_shell = line == "```sh";
      } else if (in_shell) {
        commands.insert(trim(line.substr(0, line.find(" #"))));
      }
    }
  }
  return commands;
}

// A repository with the files that the examples name.
void write_example_files(const fs::path& folder) {
  for (const char* part :
       {"CMakeLists.txt", "cmake", "docs", "harness", "results", "variants"}) {
    fs::copy(source_folder() / part, folder / part,
             fs::copy_options::recursive);
  }
  for (const char* name : {"run.json", "old.json", "new.json"})
    fs::copy(folder / "results/run.json", folder / name);
  fs::copy(fixture("submissions/sum_truncated.cpp"), folder / "solution.cpp");
  write_file(folder / "class/a.cpp", read_file(folder / "solution.cpp"));
  fs::copy(fixture("submissions/slow/memo_copied.cpp"), folder / "slow.cpp");
  write_file(folder / "solution.py", "def coinChange(coins, amount): return 0");
  fs::copy(folder / "docs/examples", folder);
  for (const char* name : {"old.cpp", "new.cpp", "solve.cpp"})
    fs::copy(folder / "memo.cpp", folder / name);
  write_file(folder / "big.txt", "m = 100, n = 100");
  write_file(folder / "roster.csv", "name\na\nb\n");
  write_file(folder / "export.csv", "name,Lab 3\nPoints Possible,20\na,\nb,\n");
  process::output_of({.words = {"cmake", "-E", "tar", "cf", "class.zip",
                                "--format=zip", "class"},
                      .folder = folder});
  write_file(folder / "cases.csv", "stones,expected\n8,false\n");
  process::output_of(
      {.words = {"sh", "-c",
                 "git init -q -b main && git add . && for i in 1 2; do git -c "
                 "user.name=test -c user.email=test@example.org "
                 "-c commit.gpgsign=false commit -q --allow-empty -m $i; done "
                 "&& git branch feature"},
       .folder = folder});
}

// It must end with the status that is expected of it. One that takes minutes
// must instead show on a terminal that it moves from step to step.
testing::AssertionResult runs(const std::string& command,
                              const fs::path& folder, const fs::path& cache,
                              Seconds limit = Seconds(300)) {
  static const RE2 kLong(
      R"(--full|table can_i_win 3|^memolab (bench|check|counts|lesson( \w+)?)( --out \S+| --accept)?$|compare (HEAD|main|old.cpp)|--maps|(check|lesson|mark) \./)");
  static const RE2 kStep(R"((\d+% [^\x1b]+)\x1b)");
  const bool is_long = RE2::PartialMatch(command, kLong);
  const TempFolder scratch;
  const process::Outcome outcome = process::run(
      {.words = {"script", "-qec", "PATH=\"$PROGRAMS:$PATH\"; " + command,
                 "/dev/null"},
       .limits = {.cpu = limit, .idle = limit},
       .folder = folder,
       .environment = {"PROGRAMS=" + program("").string(), "SHELL=/bin/sh",
                       "TERM=xterm", "TMPDIR=" + scratch.path().string(),
                       "XDG_CACHE_HOME=" + cache.string()},
       .on_tick = [&](const process::Outcome& so_far) {
         std::set<std::string> steps;
         re2::StringPiece shown(so_far.out);
         for (std::string step; is_long && steps.size() < 3 &&
                                RE2::FindAndConsume(&shown, kStep, &step);)
           steps.insert(step);
         return steps.size() < 3;
       }});
  // Every file that the examples name is a wrong or a slow one.
  const int expected =
      RE2::PartialMatch(command, "^memolab (judge|explain|check brute)") ? 1
                                                                         : 0;
  if (outcome.ending == process::Ending::kStopped ||
      (outcome.ending == process::Ending::kExited &&
       outcome.code == expected)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << command << "\n" << outcome.out;
}

TEST(Docs, ACommandThatSpinsOrFailsDoesNotPass) {
  const TempFolder folder, cache;
  EXPECT_TRUE(runs("memolab list", folder.path(), cache.path()));
  EXPECT_FALSE(runs("exit 1", folder.path(), cache.path()));
  EXPECT_FALSE(runs("while :; do :; done # --full", folder.path(), cache.path(),
                    Seconds(0.3)));
}

Words command_names() {
  const process::Outcome outcome = process::run(
      {{"bash", "-c",
        R"(. "$0"; COMP_CWORD=1; _memolab "$1" "" memolab; echo "${COMPREPLY[@]}")",
        source_folder() / "harness/cli/completion.bash", program("memolab")}});
  return split(trim(outcome.out), ' ');
}

TEST(LongDocs, EveryCommandShownRuns) {
  const TempFolder folder, cache;
  write_example_files(folder.path());
  std::set<std::string> commands = documented_commands();
  for (const std::string& name : command_names()) {
    for (const std::string& line : lines_of(memolab({name, "--help"}).out)) {
      if (trim(line).starts_with("memolab " + name) &&
          !contains(line, "[OPTIONS]"))
        commands.insert(trim(line));
    }
  }
  ASSERT_GT(commands.size(), 40U);
  // The others use what these make.
  Words in_order(commands.begin(), commands.end());
  std::stable_partition(in_order.begin(), in_order.end(), [](auto& command) {
    return command.starts_with("memolab new ") ||
           command.starts_with("memolab starter ");
  });
  for (const std::string& command : in_order) {
    if (command.starts_with("memolab ")) {
      EXPECT_TRUE(runs(command, folder.path(), cache.path()));
    } else if (command.starts_with("scripts/")) {
      EXPECT_TRUE(
          process::find_program(source_folder() / split(command, ' ').front()))
          << command;
    }
  }
}

TEST(Docs, EveryCommandHasExamplesCompletionAndAnEntry) {
  const std::string reference = read_file(source_folder() / "docs/commands.md");
  ASSERT_EQ(command_names().size(), 18U);
  for (const std::string& name : command_names()) {
    EXPECT_TRUE(
        says(memolab({name, "--help"}).out, "Examples: memolab " + name));
    EXPECT_TRUE(says(reference, "`" + name));
  }
  EXPECT_TRUE(RE2::PartialMatch(memolab({"--version"}).out,
                                R"(^memolab \d+\.\d+\.\d+)"));
}

TEST(Docs, TheTablesOfFiguresAreThoseOfThePublishedRun) {
  const Problem& problem = catalog::choose_problem("72");
  REQUIRE_OR_SKIP(catalog::find_variant(problem, "edlib") &&
                      catalog::find_variant(problem, "wfa2"),
                  "edlib and WFA2, which are in that run");
  const TempFolder folder;
  for (const char* part : {"README.md", "docs", "results", "scripts"})
    fs::copy(source_folder() / part, folder / part,
             fs::copy_options::recursive);
  // The script must also put right a figure that was changed by hand.
  write_file(folder / "README.md",
             replace_all(read_file(folder / "README.md"), "| array_memo |",
                         "| array_memo | 1"));
  ASSERT_NE(read_file(folder / "README.md"),
            read_file(source_folder() / "README.md"));
  process::output_of(
      {.words = {folder / "scripts/figures"},
       .environment = {"MEMOLAB=" + program("memolab").string()}});
  std::vector<fs::path> pages = manual_pages();
  pages.push_back(source_folder() / "results/report.md");
  for (const fs::path& page : pages) {
    EXPECT_EQ(read_file(page),
              read_file(folder / fs::relative(page, source_folder())))
        << "run scripts/figures";
  }
}

TEST(Docs, TheHelpGroupsTheCommandsByReader) {
  EXPECT_TRUE(RE2::PartialMatch(
      memolab({"--help"}).out,
      "(?si)teacher:.* race .*learner:.* judge .*maintainer:.* compare "));
}

TEST(Docs, EveryLinkLeadsToAFile) {
  const RE2 link(R"(^([^)#:]+)[)#])");
  int links = 0;
  for (const fs::path& page : manual_pages()) {
    const Words parts = split(replace_all(read_file(page), "](", "\a"), '\a');
    for (std::size_t i = 1; i < parts.size(); ++i) {
      if (std::string target; RE2::PartialMatch(parts[i], link, &target)) {
        EXPECT_TRUE(fs::exists(page.parent_path() / target))
            << page << " " << target;
        ++links;
      }
    }
  }
  EXPECT_GT(links, 20);
}

TEST(Layers, AnIncludeOrANameOutOfPlaceIsFound) {
  const TempFolder folder;
  for (const char* part : {"harness", "variants"})
    fs::copy(source_folder() / part, folder / part,
             fs::copy_options::recursive);
  const auto complaints = [&] {
    return process::run(
               {{source_folder() / "scripts/lint-layers", folder.path()}})
        .err;
  };
  ASSERT_EQ(complaints(), "");
  write_file(folder / "harness/race/a.cpp",
             "#include \"variants/threads.hpp\"\n");
  write_file(folder / "harness/base/b.cpp",
             "#include \"harness/view/table.hpp\"\n");
  write_file(folder / "harness/lesson/web/c.js",
             "} from \"../../exhibits/web/key.js\";\n");
  write_file(folder / "harness/bench/d.cpp", "// Can I Win\n");
  write_file(folder / "variants/e.hpp", "#include \"harness/base/text.hpp\"\n");
  EXPECT_EQ(lines_of(complaints()).size(), 5U) << complaints();
}

TEST(LongDocs, TheExercisesStartWithTheVerdictsThatTheGuideGives) {
  const FileTexts verdicts{{"1_remember", "TLE"},
                           {"2_key", "WA"},
                           {"3_leftover", "WA"},
                           {"4_window", "MLE"},
                           {"5_formula", "RE"},
                           {"climbing_stairs/1_count", "TLE"},
                           {"climbing_stairs/2_start", "WA"},
                           {"climbing_stairs/3_formula", "WA"},
                           {"coin_change/1_greedy", "WA"},
                           {"coin_change/2_no_way", "TLE"},
                           {"coin_change/3_infinity", "RE"},
                           {"edit_distance/1_remember", "TLE"},
                           {"edit_distance/2_borders", "WA"},
                           {"edit_distance/3_one_row", "WA"}};
  for (const auto& [name, verdict] : verdicts) {
    // A limit that no machine can meet, or that any can.
    const Json judged = memolab_json(
        {"judge", source_folder() / "docs/exercises" / (name + ".cpp"),
         "--quick", "--time-limit", verdict == "TLE" ? "200ms" : "30s"},
        1);
    EXPECT_EQ(judged["results"][0]["verdict"], verdict) << name;
  }
}

}  // namespace
}  // namespace memolab::tests
