// bench and report, for a problem that is a folder.
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

// Its first solution is wrong from `wrong_from` on.
void write_doubling(const fs::path& folder, int wrong_from) {
  write_file(folder / "problem.toml", R"(format_version = 1
title = "Doubling"
statement = "Return twice n."
signature = "twice(n: int) -> int"
limits = ["1 <= n <= 8"]
[[examples]]
input = "n = 2"
[[solutions]]
file = "recursion.py"
[[solutions]]
file = "formula.py"
)");
  write_file(folder / "recursion.py",
             "def twice(n):\n    return 2 + twice(n - 1) if 0 < n < " +
                 std::to_string(wrong_from) + " else 0\n");
  write_file(folder / "formula.py", "def twice(n):\n    return 2 * n\n");
}

TEST(SlowFolderBench, ItsRunIsReportedWithoutTheFolder) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_doubling(folder / "doubling", 9);
  const Json run = memolab_json({"bench", "./doubling", "--repetitions", "1"},
                                0, folder.path());
  EXPECT_EQ(run["benchmarks"][0]["name"], "doubling/recursion.py/4");
  EXPECT_EQ(run["benchmarks"][0]["probed"]["calls"], 5);
  EXPECT_TRUE(run["benchmarks"][0]["counts"].is_null());

  fs::remove_all(folder / "doubling");
  for (const char* name : {"a.md", "a.csv", "a.html"})
    EXPECT_EQ(memolab({"report", "--out", name}, folder.path()).code, 0);
  const std::string tables = read_file(folder / "a.md");
  EXPECT_TRUE(says(tables, "Doubling, the hardest input"));
  for (const char* untrue : {"C++", "map", "peak heap", "claimed"})
    EXPECT_FALSE(says(tables, untrue)) << untrue;
  EXPECT_TRUE(says(read_file(folder / "a.csv"), ",5,,,,"));
}

TEST(SlowFolderBench, AWrongAnswerGetsNoTime) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_doubling(folder / "doubling", 4);
  const Json run = memolab_json({"bench", "./doubling", "--repetitions", "1"},
                                1, folder.path());
  EXPECT_EQ(run["benchmarks"][0]["detail"], "wrong answer on 4");
}

TEST(FolderBench, ACompiledProblemIsAFilterAndNoFolderIsTheDefault) {
  EXPECT_EQ(memolab({"bench", "nim", "--list"}).out,
            memolab({"bench", "--filter", "^nim/", "--list"}).out);
  EXPECT_FALSE(says(memolab({"bench", "--list"}).out, "house_robber"));
}

}  // namespace
}  // namespace memolab::tests
