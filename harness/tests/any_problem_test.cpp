// `explain` and `judge` on methods that solve no problem of ours, or do so
// under another name.
#include <cmath>

#include "harness/cause/growth.hpp"
#include "harness/input/delimited.hpp"
#include "harness/input/printed.hpp"
#include "harness/measure/value_json.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

std::vector<Words> rows_in(const std::string& folder) {
  std::vector<Words> rows;
  for (const DelimitedRow& row : read_delimited(
           read_file(fixture("submissions/" + folder + "/expected.csv"))))
    rows.push_back(row.cells);
  return {rows.begin() + 1, rows.end()};
}

std::string sample_name(const testing::TestParamInfo<Words>& sample) {
  return fs::path(sample.param[0]).stem().string() +
         std::to_string(sample.index);
}

Json explanation_of(Words words, const fs::path& folder) {
  words.insert(words.begin(), {"explain", "--json", "--compile-limit", "2min"});
  const process::Outcome outcome = memolab(words, folder);
  EXPECT_LE(outcome.code, 1) << outcome.err;
  return parse_json(outcome.out)["results"][0];
}

Json explanation_of(const std::string& name, const std::string& source,
                    const std::string& input) {
  const TempFolder folder;
  write_file(folder / name, source);
  return explanation_of({name, "--input", input}, folder.path());
}

TEST(SlowAnyProblem, AForgottenReturnIsNoChangeInPlace) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "rob.py", "def rob(nums):\n  best = max(nums)\n");
  write_file(folder / "page.txt", "Input: nums = [1,2]\nOutput: 2\n");
  for (const char* option : {"--problem=house_robber", "--statement=page.txt"})
    EXPECT_TRUE(says(memolab({"explain", "rob.py", option}, folder.path()).out,
                     "it returns null"))
        << option;
}

class SlowAnyMethod : public testing::TestWithParam<Words> {};

// The columns: file, input, statement, answer, cause, calls, growth.
TEST_P(SlowAnyMethod, GetsItsAnswerCauseCallsAndGrowth) {
  REQUIRE_RUNTIMES();
  const Words& row = GetParam();
  const Json result = explanation_of(
      row[1].empty()
          ? Words{row[0], "--statement", row[2], "--time-limit", "1s"}
          : Words{row[0], "--input", row[1]},
      fixture("submissions/any_method"));
  EXPECT_TRUE(says(row[4], result["cause"])) << result["detail"];
  EXPECT_EQ(result.contains("with_memo"), row[4] == "repeats_work");
  EXPECT_TRUE(row[3].empty() ||
              result["answer"] == as_json(read_first_value(row[3])))
      << result["answer"];
  EXPECT_TRUE(row[5].empty() || result["calls"] == std::stoi(row[5]))
      << result["calls"];
  EXPECT_TRUE(row[6].empty() || result["growth"]["time"] == row[6])
      << result["growth"];
}

INSTANTIATE_TEST_SUITE_P(, SlowAnyMethod,
                         testing::ValuesIn(rows_in("any_method")), sample_name);

class SlowMisleadingFile : public testing::TestWithParam<Words> {};

TEST_P(SlowMisleadingFile, GetsItsCauseAndTrueEvidence) {
  REQUIRE_RUNTIMES();
  const Words& row = GetParam();
  // Each runs out of one thing on any machine.
  const Words limit = row[1] == "large_table" ? Words{"--time-limit", "60s"}
                                              : Words{"--time-limit", "1s"};
  const Json result = explanation_of({row[0], limit[0], limit[1]},
                                     fixture("submissions/misdiagnosed"));
  EXPECT_TRUE(says(row[1], result["cause"])) << result["detail"];
  const FileTexts evidence{
      {"explain_misses_edge.py", "passes the limit with coins = [1]"},
      {"shared_cache.py", "the default argument known (line 2)"},
      {"bfs_unvisited.py", "keep a set"},
      {"count_in_the_key.py", "used only carries the answer"},
      {"cubic_table.py", "our table only grows as n^2"},
      {"renamed_helper.cpp", "remembered calls plain (line 17)"}};
  EXPECT_TRUE(says(result["detail"], evidence.at(row[0])));
}

INSTANTIATE_TEST_SUITE_P(, SlowMisleadingFile,
                         testing::ValuesIn(rows_in("misdiagnosed")),
                         sample_name);

TEST(SlowAnyProblem, ASolutionUnderAnotherNameIsJudgedWithANote) {
  REQUIRE_RUNTIMES();
  for (const Words& row : rows_in("named_otherwise")) {
    Words verdicts;
    const Json results = judge_files(
        {{row[0],
          read_file(fixture("submissions/named_otherwise/" + row[0]))}});
    for (const Json& result : results) verdicts.push_back(result["verdict"]);
    EXPECT_EQ(verdicts, split(row[2], ' ')) << row[0];
    EXPECT_EQ(results.back()["game"], row[1]);
    EXPECT_TRUE(says(json_text(results.back()["notes"]),
                     "was taken for a solution of"));
  }
}

TEST(SlowAnyProblem, AnotherProblemWithTheSameSignatureIsNotJudged) {
  REQUIRE_RUNTIMES();
  EXPECT_TRUE(gets(
      judge_files({{"lcs.py", read_file(fixture(
                                  "submissions/any_method/lcs_table.py"))}})[0],
      "JE", "memolab explain ./lcs.py --input"));
}

TEST(SlowAnyProblem, EachLanguageTakesAndGivesNodesLettersAndChangedArguments) {
  REQUIRE_RUNTIMES();
  const FileTexts sources{
      {"a.cpp",
       "class Solution { public: void f(TreeNode* root, ListNode* head, "
       "vector<char>& c, double x) {"
       " swap(root->left, root->right); root->val = head->next->val + c[0] + x "
       "* 2; } };"},
      {"a.java",
       "class Solution { void f(TreeNode root, ListNode head, char[] c, double "
       "x) { TreeNode t = root.left;"
       " root.left = root.right; root.right = t; root.val = head.next.val + "
       "c[0] + (int) (x * 2); } }"},
      {"a.py",
       "def f(root, head, c, x):\n    root.left, root.right = root.right, "
       "root.left\n"
       "    root.val = head.next.val + ord(c[0]) + int(x * 2)\n"}};
  for (const auto& [name, source] : sources)
    EXPECT_EQ(explanation_of(name, source,
                             R"([1,2,null,3], [5,6], ["a"], 1.5)")["answer"]
                  .dump(),
              "[106,null,2,3]")
        << name;
}

TEST(SlowAnyProblem, AProgramInPythonOrJavaGetsATrialMemo) {
  REQUIRE_RUNTIMES();
  const FileTexts sources{
      {"a.py",
       "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - "
       "2)\nprint(f(int(open(0).read())))\nexit()\n"},
      {"Main.java",
       "public class Main { static int f(int n) { return n < 2 ? n : f(n - 1) "
       "+ f(n - 2); }\n"
       "public static void main(String[] a) { System.out.println(f(new "
       "java.util.Scanner(System.in).nextInt())); System.exit(0); } }"}};
  for (const auto& [name, source] : sources) {
    const Json result = explanation_of(name, source, "10");
    EXPECT_EQ(result["answer"], "55\n") << name;
    EXPECT_EQ(result["calls"], 177) << name;
    EXPECT_EQ(result["with_memo"]["calls"], 11) << name;
  }
}

TEST(SlowAnyProblem, AProgramIsCountedUnderLandlockToo) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "a.py",
             "f = lambda n: n if n < 2 else f(n - 1) + f(n - "
             "2)\nprint(f(int(input())))\n");
  for (const fs::path& file :
       {folder / "a.py", fixture("submissions/any_method/dice_program.cpp")}) {
    const process::Outcome outcome =
        memolab({"explain", file, "--input", "9", "--json"}, {},
                {"MEMOLAB_BWRAP=/none"});
    REQUIRE_OR_SKIP(outcome.code != 3, "Landlock");
    EXPECT_EQ(parse_json(outcome.out)["results"][0]["cause"], "repeats_work")
        << outcome.out;
  }
}

TEST(SlowAnyProblem, BacktrackingIsNotToldToAddAMemo) {
  REQUIRE_RUNTIMES();
  const Words sources{R"(def queens(n):
    columns = []
    def place(row):
        if row == n:
            return 1
        ways = 0
        for c in range(n):
            if all(c != d and abs(c - d) != row - r for r, d in enumerate(columns)):
                columns.append(c)
                ways += place(row + 1)
                columns.pop()
        return ways
    return place(0)
)",
                      R"(def halves(n):
    def put(i, sides):
        if i == n:
            return int(sides[0] == sides[1])
        ways = 0
        for side in (0, 1):
            sides[side] += 1
            ways += put(i + 1, sides)
            sides[side] -= 1
        return ways
    return put(0, [0, 0])
)"};
  for (const std::string& source : sources) {
    const Json result = explanation_of("a.py", source, "n = 6");
    EXPECT_EQ(result["cause"], "none") << result["detail"];
    EXPECT_EQ(result["growth"]["time"], "exponential");
  }
}

TEST(SlowAnyProblem, ACacheThatIsTooSmallIsNamed) {
  REQUIRE_RUNTIMES();
  const Json result = explanation_of("a.py", R"(def paths(m, n):
    @lru_cache(maxsize=4)
    def ways(r, c):
        return 1 if r == 1 or c == 1 else ways(r - 1, c) + ways(r, c - 1)
    return ways(m, n)
)",
                                     "m = 3, n = 3");
  EXPECT_EQ(result["cause"], "repeats_work");
  EXPECT_TRUE(says(result["detail"], "maxsize=4"));
}

TEST(SlowAnyProblem, AMemoThatNeverAnswersIsNamedWithItsFault) {
  REQUIRE_RUNTIMES();
  const auto in_python = [](const std::string& body) {
    return "def splits(nums):\n    dp = {}\n    def f(i, t):\n" + body +
           "        if t <= 0 or i == len(nums):\n            return t == 0\n  "
           "      if dp.get((i, t)):\n            return True\n"
           "        dp[i, t] = f(i + 1, t - nums[i]) or f(i + 1, t)\n        "
           "return dp[i, t]\n    return sum(nums) % 2 == 0 and f(0, sum(nums) "
           "// 2)\n";
  };
  EXPECT_TRUE(
      says(explanation_of("a.py", in_python(""), "[1,5,11,5]")["detail"],
           "make dp keep False too"));
  EXPECT_TRUE(says(explanation_of("a.py", in_python("        dp = {}\n"),
                                  "[1,5,11,5]")["detail"],
                   "dp is made anew in each call (line 4)"));
  EXPECT_TRUE(says(
      explanation_of("a.cpp",
                     R"(int f(string s, int i, int j, vector<vector<int>> dp) {
  if (i >= j) return i == j;
  if (dp[i][j] > 0) return dp[i][j];
  if (s[i] == s[j]) return dp[i][j] = 2 + f(s, i + 1, j - 1, dp);
  return dp[i][j] = max(f(s, i + 1, j, dp), f(s, i, j - 1, dp));
}
int longest(string s) { return f(s, 0, s.size() - 1, vector(s.size(), vector<int>(s.size()))); })",
                     "abcdea")["detail"],
      "dp is passed by value"));
}

TEST(SlowAnyProblem, AMethodWhoseNameEndsInTestIsFound) {
  REQUIRE_RUNTIMES();
  EXPECT_EQ(
      explanation_of("a.py",
                     "def greatest(a): return max(a)\ndef run_test(a): pass\n",
                     "[3,1,2]")["answer"],
      3);
}

TEST(SlowAnyProblem, AMemoThatSpoilsTheNextInputIsAFault) {
  REQUIRE_RUNTIMES();
  const Json result = explanation_of(
      "a.py",
      "def total(a, i=0, memo={}):\n    if i < len(a) and i not in memo:\n"
      "        memo[i] = a[i] + total(a, i + 1)\n    return memo.get(i, 0)\n",
      "[3,1,2]");
  EXPECT_EQ(result["fault"], "WA");
  EXPECT_TRUE(says(result["detail"], "the default argument memo (line 1)"));
}

TEST(SlowAnyProblem, ASortIsToldFromAScanInEachLanguage) {
  REQUIRE_RUNTIMES();
  const FileTexts sources{
      {"a.py", "def f(nums):\n    #nums.sort()\n    return sum(nums)\n"},
      {"a.cpp",
       "long f(vector<int>& a) { //sort(a.begin(), a.end());\n return "
       "accumulate(a.begin(), a.end(), 0L); }"},
      {"a.java",
       "class Solution { long f(int[] a) { //Arrays.sort(a);\n long s = 0; for "
       "(int x : a) s += x; return s; } }"}};
  for (const auto& [name, source] : sources) {
    EXPECT_EQ(explanation_of(name, source, "[3,1,2]")["growth"]["time"], "n")
        << name;
    EXPECT_EQ(explanation_of(
                  name, replace_all(replace_all(source, "//", ""), "#", ""),
                  "[3,1,2]")["growth"]["time"],
              "n log n")
        << name;
  }
}

TEST(SlowAnyProblem, BadInputGetsItsCauseAndACommandThatWouldWork) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "rob.py",
             "def rob(nums: list[int]):\n    return nums[len(nums)]\n");
  write_file(folder / "two.py",
             "def rob(nums):\n    return 1\ndef steal(nums):\n    return 2\n");
  write_file(folder / "none.py", "x = 1\n");
  write_file(folder / "design.py",
             "class Sums:\n    def __init__(self, nums):\n        pass\n    "
             "def of(self, i):\n        pass\n");
  write_file(folder / "page.txt", "Rob the houses.\n");
  const FileTexts causes{
      {"rob.py --input 3",
       "but 3 is not a list of whole numbers\n  try: memolab explain rob.py "
       "--input 'nums = [3,3]'"},
      {"rob.py --input [1],2", "takes 1 argument, nums, but got 2"},
      {"rob.py --statement page.txt", "has no example"},
      {"rob.py", "solves none of memolab's compiled"},
      {"rob.py --input [1] --limit odd", "can't read the limit 'odd'"},
      {"two.py --input [1]",
       "try: the same command with --method rob or --method steal"},
      {"a\\b.py --input 1", "try: the path with / in place of \\"},
      {"none.py --input 1", "has no method"},
      {"design.py --input 1", "design problem"}};
  for (const auto& [words, cause] : causes) {
    const process::Outcome outcome =
        memolab(split("explain " + words, ' '), folder.path());
    EXPECT_EQ(outcome.code, 2) << words;
    EXPECT_TRUE(says(outcome.err, cause));
  }
  EXPECT_EQ(explanation_of({"two.py", "--method", "steal", "--input", "[1]"},
                           folder.path())["answer"],
            2);
  const Json crash =
      explanation_of({"rob.py", "--input", "[1]"}, folder.path());
  EXPECT_EQ(crash["fault"], "RE");
  EXPECT_EQ(crash["line"], 2);
}

TEST(SlowAnyProblem, TheNamesInAnInputChooseTheMethod) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(
      folder / "a.py",
      "def twice(x):\n    return 2 * x\ndef square(n):\n    return n * n\n");
  EXPECT_EQ(
      explanation_of({"a.py", "--input", "n = 5"}, folder.path())["answer"],
      25);
}

TEST(SlowAnyProblem, ASuggestedCommandCanBePasted) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  const std::string name = "Ada's $1 try.py";
  write_file(folder / name,
             "def total(nums: list[int]):\n    return sum(nums)\n");
  const std::string error = memolab({"explain", name}, folder.path()).err;
  const std::string lead = "try: memolab ";
  ASSERT_TRUE(contains(error, lead)) << error;
  const std::string words = error.substr(error.find(lead) + lead.size());
  EXPECT_EQ(lines_of(process::output_of(
                {.words = {"sh", "-c", "printf '%s\\n' " + words}})),
            (Words{"explain", name, "--input", "nums = [3,3]"}));
}

TEST(StepGrowth, EachClassShowsThroughAFixedCostAndLowerTerms) {
  const std::map<std::string, std::function<double(double)>> costs{
      {"1", [](double) { return 0; }},
      {"log n", [](double n) { return 3 * std::log2(n); }},
      {"sqrt n", [](double n) { return 2 * std::sqrt(n); }},
      {"n", [](double n) { return 7 * n; }},
      {"n log n", [](double n) { return n * std::log2(n) + 4 * n; }},
      {"n^2", [](double n) { return n * n / 2 + 30 * n; }},
      {"n^3", [](double n) { return n * n * n / 6 + 9 * n * n; }},
      {"unknown", [](double n) { return std::pow(n, 1.5); }}};
  for (const auto& [name, cost] : costs) {
    for (const double fixed : {10.0, 1e6}) {
      cause::Points points;
      for (int size = 2; size <= 16384; size *= 2)
        points.push_back({static_cast<double>(size), fixed + cost(size)});
      EXPECT_EQ(name_of(cause::class_of_steps(points)), name);
    }
  }
}

}  // namespace
}  // namespace memolab::tests
