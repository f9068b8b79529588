// `check`, `race` and `compare` on the user's own files.
#include <cmath>

#include "harness/tests/judge_support.hpp"
#include "harness/versus/contest.hpp"

namespace memolab::tests {
namespace {

class SlowVersus : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_RUNTIMES();
    fs::copy(source_folder() / "docs/examples", folder_.path());
  }

  void add(const FileTexts& files) const {
    for (const auto& [name, text] : files) write_file(folder_ / name, text);
  }

  Json run(const std::string& words, int status) const {
    return memolab_json(split(words + " --compile-limit 2min", ' '), status,
                        folder_.path());
  }

  TempFolder folder_;
};

TEST_F(SlowVersus, CheckFindsASmallDifferenceAndNamesNoWinner) {
  const Json found = run("check brute.py clever.cpp --input [2,3,-2,4]",
                         1)["disagreements"][0];
  EXPECT_EQ(found["input"][0].size(), 3U) << found;
  EXPECT_EQ(found["opinions"].size(), 2U);
  EXPECT_EQ(found["expected"], Json());
}

TEST_F(SlowVersus, RightFilesAgreeAndASlowOneIsAskedLess) {
  add({{"slow.py",
        "def lis(a, i=0, last=-inf):\n    if i == len(a):\n        return 0\n"
        "    skip = lis(a, i + 1, last)\n    return max(skip, 1 + lis(a, i + "
        "1, a[i])) if a[i] > last else skip\n"}});
  const Json result =
      run("check slow.py table.py tails.cpp --statement lis.txt", 0);
  EXPECT_EQ(result["agree"], true);
  EXPECT_LT(result["results"][0]["largest_size"],
            result["results"][2]["largest_size"]);
}

TEST_F(SlowVersus, AttemptsInOneFileAreComparedAndTheOrderMayBeFree) {
  add({{"both.py",
        "def evens1(a):\n    return [x for x in a if x % 2 == 0]\ndef "
        "evens2(a):\n    return evens(a)[::-1]\n"
        "def evens(a):\n    return [x for x in a if x % 2 == 0]\n"}});
  EXPECT_EQ(
      run("check both.py --input [1,2]", 1)["disagreements"][0]["input"][0]
          .size(),
      2U);
  EXPECT_EQ(run("check both.py --input [1,2] --answers any-order", 0)["agree"],
            true);
}

TEST_F(SlowVersus, AGridStaysRectangularWhileItShrinks) {
  add({{"a.py",
        "def f(grid):\n    return sum(grid[r][c] for r in range(len(grid)) for "
        "c in range(len(grid[0])))\n"},
       {"b.py",
        "def f(grid):\n    return sum(grid[r][c] for r in range(len(grid)) for "
        "c in range(min(2, len(grid[0]))))\n"}});
  EXPECT_EQ(run("check a.py b.py --input [[1,2,3],[4,5,6]]",
                1)["disagreements"][0]["input"]
                .dump(),
            "[[[1,1,1]]]");
}

TEST_F(SlowVersus, ADifferenceThatMayBreakAnUnreadLimitIsNotSettled) {
  add({{"a.py", "def f(a):\n    return a[0]\n"},
       {"b.py", "def f(a):\n    return min(a)\n"},
       {"page.txt",
        "Input: a = [1,3,2]\nOutput: 1\nConstraints:\n1 <= a.length <= 9\na "
        "starts with its least item\n"}});
  const Json result = run("check a.py b.py --statement page.txt", 0);
  EXPECT_EQ(result["agree"], Json());
  EXPECT_EQ(result["unsettled"].size(), 1U);
}

TEST_F(SlowVersus, ProgramsTakeAFolderOfTestsOrAGenerator) {
  add({{"sum.py", "input()\nprint(sum(map(int, input().split())))\n"},
       {"sum.cpp",
        "#include <iostream>\nint main() { int n, x; char s = 0; std::cin >> "
        "n; while (std::cin >> x) s += x; std::cout << +s << ' '; }"},
       {"tests/1.in", "2\r\n1 2\r\n"},
       {"tests/1.ans", "3"},
       {"seeds.py",
        "import sys\nprint(1)\nprint(int(sys.argv[1]) * int(input()))\n"}});
  EXPECT_EQ(run("check sum.py sum.cpp --cases tests", 0)["inputs_checked"], 1);
  EXPECT_EQ(run("check sum.py sum.cpp --generator seeds.py",
                1)["disagreements"][0]["input"][0],
            "1\n144\n");
  add({{"tests/2.in", "2\n1 5\n"}, {"tests/2.out", "7"}});
  EXPECT_EQ(
      run("check sum.py --cases tests", 1)["disagreements"][0]["expected"],
      "7\n");
}

TEST_F(SlowVersus, ATestThatAFileCannotFinishIsNamed) {
  add({{"slow.py", "n = int(input())\nprint(sum(1 for _ in range(n)))\n"},
       {"quick.py", "print(input())\n"},
       {"tests/1.in", "3"},
       {"tests/2.in", "1000000000000"}});
  EXPECT_TRUE(
      says(json_text(run("check slow.py quick.py --cases tests --time-limit 1s",
                         0)["notes"]),
           "slow.py did not answer 1 input of yours"));
}

TEST_F(SlowVersus, AFileThatHangsCrashesOrFloodsCostsOnlyItsLane) {
  add({{"hangs.py", "def f(nums):\n    while True:\n        pass\n"},
       {"crashes.py", "def f(nums):\n    return 1 // 0\n"},
       {"floods.py",
        "def f(nums):\n    while True:\n        print('x' * 999999)\n"}});
  const Json lanes =
      run("race hangs.py table.py crashes.py floods.py tails.cpp --input "
          "[3,1,2] --time-limit 1s",
          1)["results"];
  Words verdicts;
  for (const Json& lane : lanes) verdicts.push_back(lane["verdict"]);
  EXPECT_EQ(verdicts, (Words{"TLE", "AC", "RE", "RE", "AC"}));
  EXPECT_EQ(lanes[1]["growth"]["time"], "n^2");
  EXPECT_EQ(lanes[4]["growth"]["time"], "n log n");
  EXPECT_EQ(lanes[4]["against"]["name"], "table.py");
}

TEST_F(SlowVersus, AReferenceHeldAcrossAnInsertionRulesOutTheFlatMaps) {
  fs::copy(fixture("held_reference.cpp"), folder_.path());
  const Json result =
      run("race held_reference.cpp --input 60,60 --maps --time-limit 30s", 0);
  std::map<std::string, Json> by_map;
  for (const Json& lane : result["results"]) by_map[lane["map"]] = lane;
  EXPECT_GT(by_map.at("std")["allocations"], 59 * 59);
  EXPECT_EQ(by_map.at("absl_node")["answer"], by_map.at("std")["answer"]);
  for (const char* flat : {"boost_flat", "absl_flat"}) {
    EXPECT_TRUE(gets(by_map.at(flat), "RE", "use after free"));
    EXPECT_EQ(by_map.at(flat)["line"], 18);
    EXPECT_NE(result["recommended"], flat);
  }
  EXPECT_EQ(result["left_out"][0]["map"], "std_ordered");
}

TEST_F(SlowVersus, CompareTakesAFileAtARevisionAndCountsAChangedAnswer) {
  add({{"f.py", "def f(n):\n    return n * (n - 1) // 2\n"}});
  process::output_of(
      {.words =
           {"sh", "-c",
            "git init -q -b main && git add f.py && git -c user.name=test -c "
            "user.email=test@example.org -c commit.gpgsign=false commit -q -m "
            "one"},
       .folder = folder_.path()});
  add({{"f.py", "def f(n):\n    return sum(range(n))\n"}});
  EXPECT_EQ(run("compare main:f.py --input 300000", 1)["results"][0]["status"],
            "slower");
  EXPECT_EQ(
      run("compare f.py main:f.py --input 300000", 0)["results"][0]["status"],
      "faster");
  add({{"f.py", "def f(n):\n    return n\n"}});
  EXPECT_EQ(run("compare main:f.py --input 3 --budget 100ms", 1)["results"]
                .back()["status"],
            "failed");
}

TEST_F(SlowVersus, TheJudgeTriesTheUsersOwnInputsFirst) {
  add({{"coins.py", "def coinChange(coins, amount):\n    return 1\n"},
       {"cases.csv", "coins,amount,expected\n[7],21,3\n"}});
  EXPECT_EQ(run("judge coins.py --input coins=[5],amount=20",
                1)["results"][0]["input"]
                .dump(),
            "[[5],20]");
  EXPECT_EQ(
      run("judge coins.py --cases cases.csv", 1)["results"][0]["input"].dump(),
      "[[7],21]");
}

TEST(Overtaking, IsFoundOnlyWhereOneCurveClearlyCrossesAnother) {
  const auto curve = [](double fixed, double power) {
    versus::Curve made;
    for (int size = 2; size < 5000; size *= 2)
      made.seconds.push_back(
          {1.0 * size, fixed + 1e-8 * std::pow(size, power)});
    return made;
  };
  const auto found = versus::overtakings_in({curve(0, 2), curve(1e-4, 1)});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].ahead, 1U);
  EXPECT_EQ(std::pair(found[0].before, found[0].size), std::pair(64.0, 128.0));
  EXPECT_TRUE(
      versus::overtakings_in({curve(1e-4, 2), curve(1.1e-4, 2)}).empty());
}

TEST(Versus, LimitsAreRefusedWhereNoFileIsRun) {
  for (const char* command : {"check", "compare"})
    EXPECT_TRUE(says(memolab({command, "nim", "--time-limit", "1s"}).err,
                     "--time-limit goes with your own files"));
}

}  // namespace
}  // namespace memolab::tests
