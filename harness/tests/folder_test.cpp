// Problems that are folders: reading them, and the tests that they get.
#include "harness/folder/folder.hpp"

#include <fmt/format.h>

#include "harness/authoring/page.hpp"
#include "harness/folder/signature.hpp"
#include "harness/inferred/candidates.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

constexpr const char* kSumManifest = R"toml(format_version = 1
title = "Sum"
signature = "total(nums: list[int]) -> int"
limits = [
  "1 <= nums.length <= 20",
  "0 <= nums[i] <= 9",
]
[[examples]]
input = "nums = [1,2]"
output = "3"
[[solutions]]
file = "sum.py"
)toml";

struct SumFolder {
  explicit SumFolder(const std::string& from = "Sum",
                     const std::string& to = "Sum",
                     const std::string& answer = "sum(nums)") {
    write_file(scratch / "p/problem.toml", replace_all(kSumManifest, from, to));
    write_file(scratch / "p/sum.py",
               "def total(nums):\n    return " + answer + "\n");
  }
  process::Outcome run(const Words& words) const {
    return memolab(words, scratch.path());
  }

  TempFolder scratch;
};

TEST(Folder, AMistakeGetsItsLineAndARemedy) {
  const std::vector<std::array<std::string, 4>> mistakes{
      {"title", "titel", "line 2: there is no key 'titel'", "title"},
      {"\"Sum\"", "Sum", "line 2", "quotation marks"},
      {"\"3\"", "3", "line 10: 'output' is not a text", "quotation marks"},
      {"list[int]", "vector", "line 3: there is no type 'vector'", "list["},
      {" -> int", "", "line 3: the signature", "-> int"},
      {"0 <= nums[i] <= 9", "nums has a majority", "line 6: the limit",
       "validator"},
      {"0 <= nums[i] <= 9", "5 <= nums[i] <= 9", "line 6: an example breaks",
       "mend"},
      {"1 <= nums.length <= 20", "1 <= nums.length", "how large nums.length",
       "<= 100"},
      {"[1,2]", "[1,2], k = 1", "line 9: total takes 1 argument", ""},
      {"sum.py", "../p.py", "line 12: there is no file", "mend its name"},
      {"sum.py\"", "sum.py\"\nverdict = \"slow\"", "line 13: 'slow'", "TLE"},
      {"sum.py\"", "sum.py\"\nverdict = \"WA\"", "every solution has a verdict",
       "add a right"},
      {"limits", "checker = \"c.py\"\nlimits", "line 4",
       "def check(nums, expected, answer)"},
      {"version = 1", "version = 2", "has format 2", "newer memolab"}};
  for (const auto& [from, to, cause, remedy] : mistakes) {
    const SumFolder sum(from, to);
    const std::string message =
        refusal_of([&] { folder::Contents(sum.scratch / "p", {}); });
    EXPECT_TRUE(says(message, "problem.toml"));
    EXPECT_TRUE(says(message, cause));
    EXPECT_TRUE(says(message, remedy));
  }
}

TEST(Folder, ReadsBackTheManifestThatItWrites) {
  const TempFolder scratch;
  folder::Manifest written =
      folder::read_manifest(fixture("formats/problem_1"));
  written.statement = "Say \"\"\"hi\"\"\" \\\nto ä\tand # all";
  write_file(scratch / "problem.toml", manifest_text(written));
  const folder::Manifest read = folder::read_manifest(scratch.path());
  EXPECT_EQ(read.statement, written.statement);
  EXPECT_EQ(manifest_text(read), manifest_text(written));
  EXPECT_EQ(read.solutions[0].verdict_text(), "WA|RE");
}

TEST(Folder, ReadsBackEachTypeOfASignature) {
  const std::string text =
      "f(a: list[list[char]], b: TreeNode, c: list[ListNode], d: float, e: "
      "str, g: bool) -> None";
  Problem problem;
  folder::read_signature(text, problem);
  EXPECT_EQ(folder::signature_text(problem), text);
}

TEST(Folder, APageGivesItsTitleAndItsPromises) {
  const authoring::Prose prose = authoring::prose_of(
      inferred::read_statement("45. Jumps\nMedium\nTopics\nJump on. It is "
                               "guaranteed that you can reach the end.\n\n"
                               "Example 1:\nInput: a = [1]\nOutput: 0\n"));
  EXPECT_EQ(prose.title, "Jumps");
  EXPECT_EQ(prose.leetcode, 45);
  EXPECT_EQ(prose.statement,
            "Jump on. It is guaranteed that you can reach the end.");
  EXPECT_EQ(prose.promises,
            Words{"It is guaranteed that you can reach the end"});
}

TEST(Folder, LargeMazesAreOpenAsWellAsClosed) {
  const SumFolder maze;
  write_file(maze.scratch / "p/problem.toml", R"toml(format_version = 1
title = "Maze"
signature = "total(grid: list[list[int]]) -> int"
limits = ["1 <= grid.length, grid[i].length <= 30", "grid[i][j] is 0 or 1"]
examples = [{input = "[[0,1],[0,0]]"}]
solutions = [{file = "sum.py"}])toml");
  const folder::Contents contents(maze.scratch / "p", {});
  const inferred::Candidates all = candidates_from(*contents.maker.generator);
  std::set<bool> has_a_path;
  for (const Input& input : all.largest) {
    ASSERT_EQ(input.size, 30);
    ASSERT_TRUE(is_valid(contents.problem, input.arguments));
    std::vector<bool> reached(30);
    reached[0] = true;
    std::int64_t walls = 0;
    for (const Value& row : input.arguments[0].items) {
      for (std::size_t i = 0; i < reached.size(); ++i) {
        reached[i] = row.items.at(i).number == 0 &&
                     (reached[i] || (i > 0 && reached[i - 1]));
        walls += row.items[i].number;
      }
    }
    if (walls > 10) has_a_path.insert(reached.back());
  }
  EXPECT_EQ(has_a_path.size(), 2U);
}

TEST(Folder, SquareExamplesDoNotMakeEveryGridSquare) {
  const SumFolder grid;
  const auto contents_with = [&](const std::string& limits) {
    write_file(grid.scratch / "p/problem.toml", R"toml(format_version = 1
title = "Grid"
statement = "The grid has m rows and n columns."
signature = "total(grid: list[list[int]]) -> int"
examples = [{input = "[[0,1],[0,0]]"}]
solutions = [{file = "sum.py"}]
limits = )toml" + limits);
    return std::make_unique<folder::Contents>(grid.scratch / "p",
                                              languages::Settings{});
  };
  EXPECT_TRUE(
      says(refusal_of([&] { contents_with(R"(["1 <= grid.length <= 9"])"); }),
           "how large grid[i].length"));
  EXPECT_TRUE(is_valid(
      contents_with(
          R"x(["m == len(grid)", "n == len(grid[0])", "1 <= m, n <= 9"])x")
          ->problem,
      {to_value(std::vector<std::vector<int>>{{0, 1, 0}})}));
}

TEST(Folder, TheShippedOnesAreKnownByNameTitleAndNumber) {
  const std::vector<folder::Manifest> all = folder::shipped();
  ASSERT_EQ(all.size(), 8U);
  for (const folder::Manifest& one : all) {
    EXPECT_EQ(folder::folder_named(one.title), one.folder);
    const folder::Contents contents(one.folder, {});
    EXPECT_EQ(contents.members.size(), 7U);
    EXPECT_EQ(contents.problem.inferred->assumed, Words{}) << one.title;
  }
  EXPECT_EQ(folder::folder_named("198"), folder::folder_named("house-robber"));
  EXPECT_EQ(folder::folder_named("nim"), std::nullopt);
  EXPECT_TRUE(says(refusal_of([] { folder::folder_named("word_brake"); }),
                   "word_break"));
}

TEST(SlowFolder, AFaultOfTheReferenceIsNoVerdict) {
  REQUIRE_RUNTIMES();
  for (const auto& [answer, cause] :
       {std::pair{"sum(nums) + 0 // nums[0]",
                  "sum.py, line 2: it fails on nums = [0"},
        {"sum(nums) + 1",
         "line 9: the answer is given as 3, but sum.py gives 4"},
        {"sum(nums) or None", "returns null, which is not a whole number"},
        {"sum(nums) << 4 * (len(nums) - 2) ** 2",
         "which is not within 64 bits"}}) {
    const process::Outcome outcome =
        SumFolder("Sum", "Sum", answer)
            .run({"judge", "p/sum.py", "--problem", "p"});
    EXPECT_EQ(outcome.code, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(says(outcome.err, cause));
  }
}

TEST(SlowFolder, APromiseAboutTheAnswerKeepsAnIntRight) {
  REQUIRE_RUNTIMES();
  const SumFolder wide("<= 9\",", "<= 10^9\","),
      promised("<= 9\",",
               "<= 10^9\", \"The answer fits in a 32-bit integer\",");
  EXPECT_TRUE(
      says(wide.run({"starter", "p", "java"}).out, "long total(int[] nums)"));
  EXPECT_TRUE(says(promised.run({"starter", "p", "java"}).out,
                   "int total(int[] nums)"));
  for (const auto& [sum, status] : {std::pair{&wide, 1}, {&promised, 0}}) {
    write_file(sum->scratch / "a.py",
               "def total(nums): return sum(nums) % 2**31");
    EXPECT_EQ(sum->run({"judge", "a.py", "--problem", "p", "--quick"}).code,
              status);
  }
}

TEST(SlowFolder, AnswersAreWorkedOutOnceUntilTheFolderChanges) {
  REQUIRE_RUNTIMES();
  const SumFolder sum;
  const auto makes_tests = [&] {
    bool made = false;
    folder::open_folder(sum.scratch / "p", {},
                        [&](double, const std::string&) { made = true; }, {});
    return made;
  };
  for (const char* change : {"# one", "# two"}) {
    write_file(sum.scratch / "p/sum.py",
               "def total(nums): return sum(nums)  " +
                   (change + sum.scratch.path().string()));
    EXPECT_TRUE(makes_tests());
    EXPECT_FALSE(makes_tests());
  }
}

TEST(SlowFolder, FormatOneOpensWithItsCheckerValidatorGeneratorAndTests) {
  REQUIRE_RUNTIMES();
  const std::string pair = fixture("formats/problem_1");
  EXPECT_EQ(memolab_json({"check", pair})["results"][0]["verdict"], "WA");
  const std::string last =
      "def pair(nums, target):\n    #\n    return [[i, j] for j in "
      "range(len(nums)) for i in range(j) "
      "if nums[i] + nums[j] == target][-1]\n";
  const Json results = judge_files(
      {{"a_other_pair.py", last},
       {"b_fixed.py",
        replace_all(last, "#",
                    "if nums[:6] == [7] * 6 and target == -5: return [0, 1]")},
       {"c_generated.py",
        replace_all(last, "#", "if nums == [9] * 27 + [-9, 1]: return [0, 1]")},
       {"d_none.py", "def pair(nums, target): return 'no'"}},
      {"--problem", pair});
  EXPECT_TRUE(gets(results[0], "AC"));
  EXPECT_TRUE(gets(results[1], "WA", "one right answer is [6,7]"));
  EXPECT_TRUE(gets(results[2], "WA"));
  EXPECT_TRUE(gets(results[3], "WA"));
}

TEST(SlowFolder, CheckNamesASolutionThatTheTestsDoNotCatch) {
  REQUIRE_RUNTIMES();
  const SumFolder sum("sum.py\"",
                      "sum.py\"\n[[solutions]]\nfile = \"sum.py\"\nverdict = "
                      "\"TLE\"\nrole = \"naive\"");
  const process::Outcome outcome = sum.run({"check", "./p"});
  EXPECT_TRUE(
      says(outcome.out, "sum.py is plain recursion, and would get full marks"));
  EXPECT_EQ(outcome.code, 1);
  EXPECT_TRUE(says(outcome.out, "line 14: sum.py gets AC, not TLE"));
}

TEST(SlowFolder, NewMakesAProgramsProblemFromItsTests) {
  REQUIRE_RUNTIMES();
  const TempFolder scratch;
  for (const auto& [name, text] : FileTexts{
           {"cases/1.in", "2\n1 2\n"},
           {"cases/1.ans", "3\n"},
           {"cases/2.in", "3\n5 5 9\n"},
           {"cases/2.ans", "19\n"},
           {"sum.py", "input()\nprint(sum(map(int, input().split())))\n"},
           {"class/ada.cpp",
            "#include <iostream>\nint main() { int n, x, s = 0; std::cin >> n; "
            "while (std::cin >> x) s += x; std::cout << s; }"},
           {"class/bo.py",
            "def f(a): return sum(set(a))\ninput()\nprint(f(map(int, "
            "input().split())))\n"}})
    write_file(scratch / name, text);
  EXPECT_TRUE(says(
      memolab({"new", "few", "sum.py", "--cases", "cases"}, scratch.path()).err,
      "only if there are 20 or more"));
  for (int i = 3; i <= 20; ++i)
    write_file(scratch / fmt::format("cases/{}.in", i),
               fmt::format("3\n{0} {0} {0}\n", 10 * i));
  memolab_json({"new", "p", "sum.py", "--cases", "cases"}, 0, scratch.path());
  const Json rows = memolab_json({"mark", "./p", "class", "--out", "marks"}, 0,
                                 scratch.path())["results"];
  EXPECT_EQ(rows[0]["score"], 100);
  EXPECT_EQ(rows[1]["verdict"], "WA");
  EXPECT_FALSE(
      says(read_file(scratch / "marks/feedback/bo.txt"), "was taken for"));
  EXPECT_TRUE(says(memolab({"new", "p", "sum.py"}, scratch.path()).err,
                   "exists already"));
}

TEST(SlowFolder, NewLeavesADisagreementToTheTeacher) {
  REQUIRE_RUNTIMES();
  const TempFolder scratch;
  write_file(scratch / "all.py", "def total(nums): return sum(nums)");
  write_file(scratch / "set.py", "def total(nums): return sum(set(nums))");
  const Json made = memolab_json({"new", "p", "all.py", "set.py", "--input",
                                  "[1,2]", "--limit", "1 <= nums.length <= 9"},
                                 1, scratch.path());
  EXPECT_EQ(made["results"][0]["expected"], "AC");
  EXPECT_EQ(made["results"][0]["verdict"], "WA");
}

TEST(LongFolder, ATeachersFilesBecomeAProblemThatEachCommandTakes) {
  REQUIRE_RUNTIMES();
  const TempFolder scratch;
  fs::copy(source_folder() / "docs/examples", scratch.path());
  const auto json_of = [&](const Words& words, int status = 0) {
    return memolab_json(words, status, scratch.path());
  };
  const Json made =
      json_of({"new", "bag", "--statement", "knapsack.txt", "1_recursion.py",
               "2_memo.py", "3_table.py"})["results"];
  EXPECT_EQ(made[0]["expected"], "TLE");
  for (std::size_t i = 0; i < 3; ++i)
    EXPECT_EQ(made[i]["role"], (Words{"naive", "memo", "table"}[i]));

  const fs::path students = fixture("submissions/own_problem");
  Words verdicts;
  const Json marked =
      json_of({"mark", "./bag", students, "--out", "marks", "--quick"});
  for (const Json& row : marked["results"])
    verdicts.push_back(lower(row["student"].get<std::string>()) + " " +
                       row["verdict"].get<std::string>());
  std::sort(verdicts.begin(), verdicts.end());
  EXPECT_EQ(verdicts, (Words{"by_density WA", "no_memo TLE", "overflows WA",
                             "reusesitems WA", "right AC"}));

  EXPECT_EQ(json_of({"solve", "./bag", "[1,3]", "[1,4]", "3"})["answer"], 4);
  EXPECT_EQ(json_of({"race", "./bag", "--size", "5"})["results"].size(), 3U);
  EXPECT_EQ(json_of({"trace", "./bag", "[1,3]", "[1,4]", "3"})["calls"], 6);
  EXPECT_EQ(json_of({"explain", students / "no_memo.cpp", "--problem", "bag"},
                    1)["results"][0]["cause"],
            "repeats_work");
  EXPECT_TRUE(
      says(memolab({"solve", "bag", "[0]", "[1]", "1"}, scratch.path()).err,
           "breaks the limit '1 <= weights[i] <= 1000'"));
}

TEST(LongFolder, EachShippedSolutionGetsItsVerdict) {
  REQUIRE_RUNTIMES();
  for (const folder::Manifest& one : folder::shipped()) {
    const process::Outcome outcome = memolab({"check", one.name()});
    EXPECT_EQ(outcome.code, 0) << outcome.out << outcome.err;
  }
}

}  // namespace
}  // namespace memolab::tests
