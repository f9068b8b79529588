#include "harness/mark/scoring.hpp"

#include "harness/solutions/oracle.hpp"
#include "harness/tests/mark_support.hpp"

namespace memolab::tests {
namespace {

TEST(Share, OneFixedAnswerEarnsNothing) {
  const Values expected = to_value(std::vector{1, 1, 1, 0}).items;
  EXPECT_EQ(mark::share_earned(expected, {true, true, true, false}), 0);
  EXPECT_EQ(mark::share_earned(expected, {false, false, false, true}), 0);
  EXPECT_DOUBLE_EQ(mark::share_earned(expected, {false, true, true, true}),
                   2.0 / 3);
}

TEST(Groups, NoFixedAnswerPassesOne) {
  for (const Problem& problem : catalog::problems()) {
    for (const mark::Group& group :
         mark::groups_of(problem, judge::Effort::kQuick)) {
      const Values answers =
          solutions::expected_answers(problem, group.counted);
      EXPECT_GT(std::set(answers.begin(), answers.end()).size(), 1U)
          << problem.name;
    }
  }
}

TEST(Weights, AreThreeWholeNumbers) {
  EXPECT_EQ(mark::parse_weights("1, 0,9"), (mark::Weights{1, 0, 9}));
  for (const char* bad : {"", "1,2", "1,2,3,4", "0,0,0", "-1,2,3", "1.5,2,3"})
    EXPECT_TRUE(
        says(refusal_of([&] { mark::parse_weights(bad); }), "three whole"));
}

// Each table is one cell too short for one stair.
const FileTexts kStairs{
    {"slip_python.py", R"(class Solution:
    def climbStairs(self, n):
        ways = [0] * (n + 1)
        ways[1], ways[2] = 1, 2
        for i in range(3, n + 1):
            ways[i] = ways[i - 1] + ways[i - 2]
        return ways[n]
)"},
    {"slip_cpp.cpp", R"(class Solution { public: int climbStairs(int n) {
  vector<int> ways(n + 1);
  ways[1] = 1, ways[2] = 2;
  for (int i = 3; i <= n; ++i) ways[i] = ways[i - 1] + ways[i - 2];
  return ways[n];
} };)"},
    {"slip_java.java", R"(class Solution { public int climbStairs(int n) {
  int[] ways = new int[n + 1];
  ways[1] = 1; ways[2] = 2;
  for (int i = 3; i <= n; ++i) ways[i] = ways[i - 1] + ways[i - 2];
  return ways[n];
} })"},
    {"recursion.py", R"(class Solution:
    def climbStairs(self, n):
        return 1 if n < 2 else self.climbStairs(n - 1) + self.climbStairs(n - 2)
)"}};

TEST(SlowScores, ASlipScoresTheSameInEachLanguageAndWellAboveRecursion) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_files(folder / "class", kStairs);
  auto marks = marks_for(folder, "climbing_stairs");
  for (const char* name : {"slip_python", "slip_cpp", "slip_java"})
    EXPECT_EQ(marks[name]["score"], "81") << name;
  EXPECT_LE(std::stoi(marks["recursion"]["score"]), 50);
  EXPECT_EQ(marks["recursion"]["large"], "0");
  EXPECT_TRUE(says(read_file(folder / "marks/feedback/slip_cpp.txt"),
                   "Small inputs: 16 of 25 Right on 7 of 8 counted inputs, "
                   "which counts as 86%"));
  EXPECT_TRUE(says(read_file(folder / "marks/feedback/slip_cpp.txt"),
                   "A group with any failure earns 75% of its points"));
}

TEST(SlowScores, AFileThatDoesNotCompileAsItIsGetsAFlagWithItsScore) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  const std::string broken = "int unused(int x) { return x + y; }\n";
  write_files(
      folder / "class",
      {{"ada.cpp", "int unused(int x) { return x + ; }\n" + nim_class()},
       {"bo.java", "class Solution {\n" + broken +
                       "boolean canWinNim(int n) { return n % 4 != 0; }\n}\n"},
       {"cy.cpp", "Here is my homework.\n" + nim_class()}});
  auto marks = marks_for(folder, "nim");
  for (const std::string name : {"ada", "bo", "cy"}) {
    EXPECT_EQ(marks[name]["score"], "100") << name;
    EXPECT_EQ(contains(marks[name]["flag"], "does not compile"), name != "cy")
        << name;
  }
}

TEST(SlowScores, AShortTimeLimitDoesNotHideAStrayWrite) {
  const TempFolder folder;
  write_file(folder / "class/a.cpp", kStairs.at("slip_cpp.cpp"));
  EXPECT_EQ(marks_for(folder, "climbing_stairs",
                      {"--time-limit", "50ms"})["a"]["verdict"],
            "RE");
}

TEST(SlowScores, TheTeacherSetsTheWeights) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "class/a.py", kStairs.at("slip_python.py"));
  EXPECT_EQ(marks_for(folder, "climbing_stairs",
                      {"--weights", "0,4,6"})["a"]["score"],
            "8");
  EXPECT_TRUE(
      says(read_file(folder / "marks/feedback/a.txt"), "Score: 8 of 10"));
}

TEST(SlowScores, QuickFindsAFaultAtTheLimitsInPython) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "class/a.py",
             read_file(fixture("submissions/defaults/key_times_500.py")));
  EXPECT_EQ(marks_for(folder, "edit_distance",
                      {"--time-limit", "60s"})["a"]["verdict"],
            "WA");
}

TEST(SlowScores, QuickFindsKeysThatCollideBetweenCalls) {
  const TempFolder folder;
  write_file(
      folder / "class/a.cpp",
      read_file(fixture("submissions/faults/static_cache_collides.cpp")));
  EXPECT_EQ(
      marks_for(folder, "can_i_win", {"--time-limit", "60s"})["a"]["verdict"],
      "WA");
}

TEST(LongScores, AnUntouchedStarterGetsNothing) {
  REQUIRE_RUNTIMES();
  for (const Problem& problem : catalog::problems()) {
    const TempFolder folder;
    for (const std::string ending : {"c", "cpp", "py", "java"}) {
      write_file((folder / "class" / ending).replace_extension(ending),
                 memolab({"starter", problem.name, ending}).out);
    }
    auto marks = marks_for(folder, problem.name);
    EXPECT_EQ(marks.size(), 4U);
    for (auto& [name, row] : marks)
      EXPECT_EQ(row["verdict"] + row["score"], "WA0")
          << problem.name << " " << name;
  }
}

}  // namespace
}  // namespace memolab::tests
