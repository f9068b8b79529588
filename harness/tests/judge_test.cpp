#include <fmt/format.h>

#include "harness/check/delimited.hpp"
#include "harness/judge/excerpt.hpp"
#include "harness/judge/language.hpp"
#include "harness/judge/proof.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

std::string nim_class(const std::string& body) {
  return "class Solution {\n public:\n  bool canWinNim(int n) {\n" + body +
         "\n  }\n};\n";
}

Json judge_text(const std::string& source, Words options = {"--quick"}) {
  const TempFolder folder;
  write_file(folder / "solution.cpp", source);
  options.insert(options.begin(), {"judge", "solution.cpp", "--json"});
  return parse_json(memolab(options, folder.path()).out)["results"];
}

TEST(Outline, FindsClassesAndIsNotFooledByCommentsStringsOrProse) {
  const judge::Outline outline = judge::outline_of(
      "// class Solution { bool canIWin(int, int); };\n"
      "Here's my first try (it isn't fast):\n```cpp\n" +
      nim_class("return '}' + 1'000 + *\"}\";") + "```\n#if 0\n" +
      nim_class("") +
      "#endif\nnamespace v2 {\nstruct Better {\n"
      "  bool canIWin(int, int);\n};\n}\nint main() { Solution().canWinNim(1); "
      "}\n");
  ASSERT_EQ(outline.attempts.size(), 2U);
  EXPECT_EQ(outline.pieces[outline.attempts[0].piece].first_line, 4);
  EXPECT_EQ(outline.attempts[1].game, Game::kCanIWin);
  const judge::Excerpt excerpt(outline, outline.attempts[1]);
  EXPECT_TRUE(says(excerpt.entry_point(), "new v2::Better()"));
  EXPECT_FALSE(contains(excerpt.source(), "main") ||
               contains(excerpt.source(), "first try"));
  EXPECT_EQ(lines_of(excerpt.source()).size(),
            lines_of(outline.source).size() + 1);
}

TEST(Outline, NamesOtherLanguages) {
  EXPECT_EQ(judge::other_language(
                "a.cpp",
                "class Solution { public boolean canIWin(int a, int b) {} }"),
            "Java");
  EXPECT_EQ(judge::other_language(
                "a.txt", "class Solution:\n  def canWinNim(self, n): pass"),
            "Python");
  EXPECT_EQ(judge::other_language("a.cpp",
                                  "// boolean canIWin(a, b)\n" + nim_class("")),
            "");
}

TEST(Proof, GivesALineOfPlayOrEveryRefutation) {
  EXPECT_EQ(judge::proof_of_answer(Game::kCanIWin, {3, 4}),
            "Every first move is refuted: 1 by 3, 2 by 3 and 3 by 2.");
  EXPECT_TRUE(says(judge::proof_of_answer(Game::kCanIWin, {3, 5}),
                   "first 1, second 2, first 3, which makes 6"));
  EXPECT_TRUE(
      says(judge::proof_of_answer(Game::kNim, {14}), "Taking 2 leaves 12"));
}

class SlowSample : public testing::TestWithParam<check::Record> {};

TEST_P(SlowSample, GetsItsExpectedVerdict) {
  const Words& expected = GetParam().cells;
  const Json results =
      memolab_json({"judge", fixture("submissions") / expected[0]},
                   expected[1] == "AC" ? 0 : 1)["results"];
  std::string verdicts;
  for (const Json& result : results) {
    verdicts += " " + result["verdict"].get<std::string>();
    EXPECT_EQ(result["exhaustive"], result["verdict"] == "AC");
  }
  EXPECT_EQ(trim(verdicts), expected[1]) << results;
  if (!expected[2].empty()) {
    EXPECT_EQ(json_text(results[0]["input"], -1),
              "[" + replace_all(expected[2], " ", ",") + "]");
  }
  const std::map<std::string, std::string> explanations{
      {"memo_never_cleared.cpp", "State is left over between calls"},
      {"memo_too_small.cpp", "index out of bounds, at line 6"},
      {"nim_deep_memo.cpp", "stack overflow"},
      {"nim_one_line.cpp", "all 2,147,483,647 inputs"},
      {"nim_table.cpp", "memory limit"},
      {"private_header.cpp", "../common/expect.h"},
      {"three_attempts.cpp", "On 4 9, the smallest"},
      {"unfinished.cpp", "line 5: "}};
  if (explanations.contains(expected[0])) {
    EXPECT_TRUE(says(json_text(results), explanations.at(expected[0])));
  }
}

std::vector<check::Record> samples() {
  const auto records =
      check::read_delimited(read_file(fixture("submissions/expected.csv")));
  return {records.begin() + 1, records.end()};
}

INSTANTIATE_TEST_SUITE_P(
    , SlowSample, testing::ValuesIn(samples()), [](const auto& sample) {
      return fs::path(sample.param.cells[0]).stem().string();
    });

TEST(SlowJudge, WhatNeverEndsGetsAVerdict) {
  const std::vector<std::array<std::string, 3>> runaways{
      {"for (volatile int i = 0;;) n += i;", "TLE", "time limit"},
      {"for (;;) this_thread::sleep_for(1s);", "TLE", "asleep"},
      {"for (;;) cout << string(9999, 'x');", "RE", "output limit"},
      {"static list<string> all; for (;;) all.emplace_back(1 << 20, 'x');",
       "MLE", "memory limit"},
      {"exit(0);", "RE", "exited early"},
      {"return vector<int>().at(n);", "RE",
       "uncaught exception std::out_of_range, at line 4"},
      {"return (n + 4) % 4 != 0;", "RE", "signed integer overflow"}};
  for (const auto& [body, verdict, cause] : runaways) {
    const Json result =
        judge_text(nim_class(body), {"--quick", "--memory-limit", "64M"})[0];
    EXPECT_EQ(result["verdict"], verdict) << result;
    EXPECT_TRUE(says(result["detail"], cause));
  }
  const Json endless = judge_text(
      "#include __FILE__\n#include __FILE__\n#include \"/dev/zero\"\n" +
          nim_class("return n;"),
      {"--compile-limit", "2s"})[0];
  EXPECT_EQ(endless["verdict"], "CE");
  EXPECT_TRUE(says(endless["detail"], "the compiler was stopped"));
}

TEST(SlowJudge, EachAttemptKeepsItsOwnHelpersAndMembers) {
  const std::string declared =
      "class Solution { public: bool canWinNim(int n); };\n";
  const std::string defined =
      "bool Solution::canWinNim(int n) { return n % kCycle; }\n";
  const Json results = judge_text(
      "const int kCycle = 3;\n" + declared + defined +
      "using four instead, it's right\n" +
      "class Unused {};\nconst int kCycle = 4;\n" + declared + defined +
      "TEST(Nim, Small) { EXPECT_TRUE(Solution().canWinNim(1)); }\n");
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0]["input"], Json({3})) << results;
  EXPECT_EQ(results[1]["verdict"], "AC") << results;
  EXPECT_TRUE(says(json_text(results[1]["notes"]), "--quick left out"));
}

TEST(SlowJudge, MarksAClassAndKeepsFileNamesAsText) {
  const TempFolder folder;
  std::string utf16 = "\xFF\xFE";
  for (const char letter : nim_class("return n % 4;")) utf16 += {letter, '\0'};
  write_file(folder / "=1+1 $(x)/第292题 \"a\".txt", utf16);
  write_file(folder / "=1+1 $(x)/b.py",
             "class Solution:\n  def canWinNim(self, n): pass");
  write_file(folder / "=1+1 $(x)/c\xFF.cpp", std::string(2 * kMiB, ' '));
  write_file(folder / "=1+1 $(x)/notes.txt", "Due on Friday.");
  const Json result =
      memolab_json({"judge", "=1+1 $(x)", "--quick", "--csv", "marks.csv"}, 1,
                   folder.path());
  ASSERT_EQ(result["results"].size(), 3U);
  EXPECT_TRUE(says(result["results"][0]["detail"], "this is Python"));
  EXPECT_TRUE(says(result["results"][1]["detail"], "larger than the limit"));
  EXPECT_EQ(result["results"][2]["verdict"], "AC");
  EXPECT_GE(result["results"][2]["standings"].size(), 7U);
  EXPECT_EQ(result["passed_over"].size(), 1U);
  EXPECT_TRUE(says(read_file(folder / "marks.csv"), "\n'=1+1 $(x)/b.py,"));
}

TEST(SlowJudge, IsolatesTheSolutionOrSaysThatItDoesNot) {
  const TempFolder folder;
  write_file(folder / "secret", "x");
  // It is right only if it can neither see nor write the test's own folder,
  // and has no network device but the loopback.
  write_file(
      folder / "prying.cpp",
      nim_class(fmt::format(
          R"(static bool escaped = ifstream("{0}/secret").good() | ofstream("{0}/planted").good();
         static int devices = [] {{ ifstream list("/proc/net/route"); int lines = 0;
           for (string line; getline(list, line);) ++lines; return lines - 1; }}();
         return !escaped && devices <= 0 && n % 4;)",
          folder.path().string())));
  const Words judge{"judge", "prying.cpp", "--quick", "--json"};
  const Json guarded = parse_json(memolab(judge, folder.path()).out);
  EXPECT_EQ(guarded["results"][0]["verdict"] == "AC",
            guarded["isolated"].get<bool>());
  EXPECT_NE(fs::exists(folder / "planted"), guarded["isolated"].get<bool>());

  const process::Outcome open =
      memolab(judge, folder.path(), {"MEMOLAB_BWRAP=none"});
  EXPECT_TRUE(says(open.err, "not isolated"));
  EXPECT_TRUE(fs::exists(folder / "planted"));
}

TEST(Judge, SaysWhatIsMissing) {
  EXPECT_EQ(memolab({"judge", "absent.cpp"}).code, 2);
  EXPECT_EQ(memolab({"judge", "."}).code, 2);
  EXPECT_EQ(memolab({"judge", fixture("submissions/nim_one_line.cpp")}, {},
                    {"CXX=no-such-compiler"})
                .code,
            3);
}

}  // namespace
}  // namespace memolab::tests
