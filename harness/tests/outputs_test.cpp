// No command loses a user's file, or work that it has done.
#include <sys/stat.h>

#include <csignal>

#include "harness/bench/run_file.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

process::Outcome in_shell(const std::string& script, const fs::path& folder) {
  return process::run(
      {.words = {"sh", "-c", "PATH=\"$0:$PATH\"; " + script, program("")},
       .folder = folder});
}

TEST(Outputs, NoCommandReplacesWhatIsNotItsToReplace) {
  const TempFolder folder;
  const FileTexts files{
      {"a.cpp", ""},
      {"b.cpp", nim_class()},
      {"answer.txt", "bool canWinNim(int n) { return n % 4; }"},
      {"write_up.md", "Mine:\n```cpp\nint x;\n```\n"},
      {"essay.pdf", "%PDF-1.4"},
      {"locked.html", "old"},
      {"run.csv", read_file(fixture("formats/run_1.json"))}};
  for (const auto& [name, text] : files) write_file(folder / name, text);
  fs::permissions(folder / "locked.html", fs::perms::owner_read);
  fs::create_symlink("a.cpp", folder / "link.csv");
  const std::map<std::string, std::string> causes{
      {"judge --csv a.cpp b.cpp", "holds source code"},
      {"judge . --csv answer.txt", "holds source code"},
      {"judge b.cpp --csv ./b.cpp", "is an input"},
      {"judge b.cpp --csv essay.pdf", "not a plain text file"},
      {"table can_i_win 4 --csv link.csv", "holds source code"},
      {"report run.csv --out write_up.md", "holds source code"},
      {"report run.csv --out run.csv", "is an input"},
      {"bench --google-json run.csv", "is a memolab run"},
      {"lesson --out locked.html", "read-only"},
      {"bench --out x --google-json ./x", "two outputs"},
      {"bench --google-medians run.json", "two outputs"},
      {"counts --accept --baseline b.cpp", "holds source code"},
      {"compare run.csv run.csv --markdown write_up.md", "holds source code"}};
  for (const auto& [command, cause] : causes) {
    const process::Outcome outcome =
        memolab(split(command, ' '), folder.path());
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_TRUE(says(outcome.err, cause));
  }
  for (const auto& [name, text] : files)
    EXPECT_EQ(read_file(folder / name), text);
}

TEST(Outputs, AnEarlierOutputMayBeReplaced) {
  const TempFolder folder;
  for (int twice = 0; twice < 2; ++twice) {
    for (const char* name : {"a.html", "a.md", "a.csv"}) {
      EXPECT_EQ(
          memolab({"report", fixture("formats/run_1.json"), "--out", name},
                  folder.path())
              .code,
          0)
          << name;
    }
  }
}

TEST(Outputs, AClosedStandardOutputCostsNoFile) {
  const TempFolder folder;
  write_file(folder / "a.rb", "def canWinNim(self, n): pass");
  // The pipe's reader is gone before the judge starts.
  in_shell(
      "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-;"
      "memolab judge a.rb --csv piped.csv >&4 2>&4;"
      "memolab judge a.rb --csv closed.csv >&-",
      folder.path());
  EXPECT_TRUE(says(read_file(folder / "piped.csv"), "a.rb,0,,JE"));
  EXPECT_TRUE(says(read_file(folder / "closed.csv"), "a.rb,0,,JE"));
}

TEST(SlowInterrupt, TheJudgeKeepsTheVerdictsThatItHas) {
  const TempFolder folder;
  write_file(folder / "a.cpp", nim_class("return n % 3;"));
  write_file(folder / "b.cpp",
             "#include <signal.h>\n#include <unistd.h>\n" +
                 nim_class("kill(getppid(), SIGTERM); return pause();"));
  write_file(folder / "marks.csv", "whole");
  // Only without isolation can a solution send the signal.
  const process::Outcome outcome = process::run(
      {.words = {build_with(folder / "build", {{"confine", "exit 1"}}), "judge",
                 "a.cpp", "b.cpp", "--json", "--csv", "marks.csv",
                 "--no-isolation"},
       .folder = folder.path(),
       .environment = {"MEMOLAB_BWRAP=none"}});
  EXPECT_EQ(outcome.ending, process::Ending::kSignal);
  EXPECT_EQ(outcome.code, SIGTERM);
  const Json result = parse_json(outcome.out);
  ASSERT_EQ(result["results"].size(), 1U);
  EXPECT_EQ(result["not_judged"], Json({"b.cpp"}));
  EXPECT_EQ(read_file(folder / "marks.csv"), "whole");
  EXPECT_TRUE(says(read_file(folder / "marks.partial.csv"), "a.cpp,1,nim,WA"));
}

TEST(Interrupt, BenchSavesAPartialRunBesideAWholeOne) {
  const TempFolder folder;
  const fs::path planted =
      build_with(folder.path(), {{"timer_nim_iterative_dp", R"sh(input=$(cat)
[ "$input" = 16 ] && kill -INT $PPID && exec sleep 100
echo "$input" | "$real/timer_nim_iterative_dp" "$@")sh"}});
  write_file(folder / "run.json", "whole");
  const process::Outcome outcome = process::run(
      {.words = {planted, "bench", "--filter", "nim/iterative_dp/(8|16)$"},
       .folder = folder.path()});
  EXPECT_EQ(outcome.code, SIGINT);
  EXPECT_EQ(read_file(folder / "run.json"), "whole");
  const bench::Run run = bench::read_run(folder / "run.partial.json");
  EXPECT_TRUE(run.partial);
  ASSERT_EQ(run.benchmarks.size(), 1U);
  EXPECT_EQ(run.benchmarks[0].samples.size(), 1U);
  EXPECT_EQ(memolab({"report", "run.partial.json"}, folder.path()).code, 0);
  EXPECT_TRUE(says(read_file(folder / "report.html"), "This run is partial"));
}

// Each waits for ever on its input, so only the signal can end it.
TEST(Interrupt, ACommandWithNothingToSaveEndsAtOnce) {
  for (const char* command : {"history --dir .", "report a.json"}) {
    const TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "a.json").c_str(), 0600), 0);
    const process::Outcome outcome =
        process::run({.words = {"sh", "-c",
                                std::string("(exec 3>a.json; kill -INT $$; "
                                            "exec sleep 100) & exec \"$0\" ") +
                                    command,
                                program("memolab")},
                      .limits = {.idle = Seconds(30)},
                      .folder = folder.path()});
    EXPECT_EQ(outcome.ending, process::Ending::kSignal) << command;
    EXPECT_EQ(outcome.code, SIGINT);
  }
}

}  // namespace
}  // namespace memolab::tests
