#include "harness/cause/cause.hpp"
#include "harness/input/delimited.hpp"
#include "harness/languages/cpp/probes.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

Json explained(const std::string& name, const std::string& source,
               Words more = {}) {
  const TempFolder folder;
  write_file(folder / name, source);
  more.insert(more.begin(), {"explain", name, "--json"});
  const process::Outcome outcome = memolab(more, folder.path());
  EXPECT_LE(outcome.code, 1) << outcome.err;
  return parse_json(outcome.out)["results"][0];
}

std::string slow_sample(const std::string& name) {
  return read_file(fixture("submissions/slow/" + name));
}

class SlowCause : public testing::TestWithParam<DelimitedRow> {};

TEST_P(SlowCause, IsFoundWithItsExactCount) {
  REQUIRE_RUNTIMES();
  const Words& row = GetParam().cells;
  // A limit that no machine can meet, or that any can.
  Words more{"--time-limit", row[1] == "none" || row[1] == "large_table" ||
                                     row[1] == "deep_recursion"
                                 ? "30s"
                                 : "200ms"};
  if (row[0].ends_with(".java")) more.back() = "2s";  // To start at all.
  if (!row[2].empty()) more.push_back(row[2]);
  const Json result = explained(row[0], slow_sample(row[0]), more);
  EXPECT_EQ(result["cause"], row[1]) << result["detail"];
  if (!row[3].empty()) {
    EXPECT_EQ(result["calls"], std::stoi(row[3]));
  }
  const FileTexts hints{
      {"memo_copied.cpp", "memo is passed by value (line 2)"},
      {"memo_never_written.cpp",
       "wins(used = 510, left = 4) is solved 896 times"},
      {"failure_looks_unknown.cpp", "Only calls that return -1 repeat"},
      {"string_keys.cpp", "allocations"}};
  if (hints.contains(row[0])) {
    EXPECT_TRUE(says(result["detail"], hints.at(row[0])));
  }
}

std::vector<DelimitedRow> slow_samples() {
  const auto rows =
      read_delimited(read_file(fixture("submissions/slow/expected.csv")));
  return {rows.begin() + 1, rows.end()};
}

INSTANTIATE_TEST_SUITE_P(
    , SlowCause, testing::ValuesIn(slow_samples()), [](const auto& sample) {
      return fs::path(sample.param.cells[0]).stem().string();
    });

TEST(SlowExplain, EqualArgumentsProveNoRepeatIfThePositionIsInAMember) {
  const std::string source =
      R"(class Solution { map<string, bool> memo; string used; int n;
    bool wins(int left) {
      if (left <= 0) return false;
      if (memo.count(used)) return memo[used];
      bool won = false;
      for (int k = 1; k <= n && !won; ++k)
        if (used[k] == '0') used[k] = '1', won = !wins(left - k), used[k] = '0';
      return memo[used] = won;
    }
    public: bool canIWin(int most, int total) { n = most; used.assign(n + 1, '0');
      return total == 0 || (n * (n + 1) / 2 >= total && wins(total)); } };)";
  const Json result = explained("a.cpp", source, {"--time-limit", "200ms"});
  EXPECT_EQ(result["cause"], "costly_calls") << result["detail"];
  EXPECT_EQ(explained("a.cpp", replace_all(source, "memo[used] = won", "won"),
                      {"--time-limit", "200ms"})["cause"],
            "repeats_work");
}

TEST(SlowExplain, AWrongAnswerComesFirstAndAnInputShowsItsPrints) {
  const Json result = explained(
      "a.cpp",
      nim_class(
          "cout << \"heap \" << n; return n > 3 ? canWinNim(n % 3) : n > 0;"),
      {"4"});
  EXPECT_TRUE(result["detail"].get<std::string>().starts_with("It is wrong"));
  EXPECT_EQ(result["cause"], "unknown");
  EXPECT_EQ(result["answer"], true);
  EXPECT_EQ(result["expected"], false);
  EXPECT_EQ(result["printed"], "heap 4heap 1");
  EXPECT_EQ(result["nodes"][1]["label"], "canWinNim(n = 1)");
}

TEST(SlowExplain, ATableThatCrashesAtTheLargestIntIsStillALargeTable) {
  const Json result =
      explained("a.cpp", replace_all(slow_sample("nim_table.cpp"), "4LL", "4"),
                {"--time-limit", "30s"});
  EXPECT_EQ(result["fault"], "RE");
  EXPECT_EQ(result["cause"], "large_table");
}

TEST(SlowExplain, AMemoOfWinsAloneRepeatsItsLosses) {
  const std::string source = replace_all(slow_sample("lambda_memo.cpp"),
                                         "memo[used] >= 0", "memo[used] > 0");
  const Json result = explained("a.cpp", source, {"--time-limit", "10ms"});
  EXPECT_TRUE(says(result["detail"], "Only calls that return false repeat"));
  EXPECT_FALSE(says(result["detail"], "(estimated)"));
}

TEST(SlowExplain, PlainRecursionGetsAnEstimateOfItsTime) {
  REQUIRE_RUNTIMES();
  const fs::path examples = source_folder() / "docs/examples";
  EXPECT_TRUE(says(explained("rob.py", read_file(examples / "rob.py"),
                             {"--statement", examples / "page.txt"})["detail"],
                   "A hard input with n = 100 would take"));
}

TEST(SlowExplain, TheJudgeAddsTheCause) {
  const Json result =
      judge_text(slow_sample("memo_copied.cpp"), {"--time-limit", "200ms"});
  EXPECT_TRUE(gets(result, "TLE", "passed by value"));
  EXPECT_EQ(result["cause"], "repeats_work");
}

TEST(SlowExplain, AFileGetsALaneInARace) {
  const TempFolder folder;
  write_file(folder / "right.cpp", nim_class());
  write_file(folder / "wrong.cpp", nim_class("return true;"));
  write_file(folder / "broken.cpp", nim_class("return"));
  const Json lanes =
      memolab_json({"race", "nim", "--with", "right.cpp", "8", "--with",
                    "wrong.cpp", "--with", "broken.cpp"},
                   1, folder.path())["results"];
  EXPECT_TRUE(gets(lanes[lanes.size() - 3], "AC", "right.cpp"));
  EXPECT_EQ(lanes[lanes.size() - 3]["is_solution"], true);
  EXPECT_TRUE(gets(lanes[lanes.size() - 2], "WA"));
  EXPECT_TRUE(gets(lanes.back(), "CE"));
  EXPECT_TRUE(says(
      memolab({"race", "nim", "1e10", "--with", "right.cpp"}, folder.path())
          .err,
      "as an int"));
}

TEST(Probes, FindEachKindOfRecursiveFunction) {
  const FileTexts heads{
      {"int pad; int f(int n, vector<int> v) { return f(n - 1, v); } int g(int "
       "n) { return f(n, {}); }",
       R"({1, "f n =v"}, {}})"},
      {"int pad; bool a(int n) { return b(n); }\nbool b(int m) { return a(m); "
       "}",
       R"({1, "a n"}, {2, "b m"})"},
      {"void m() { function<int(int)> go = [&](int i) { return go(i); }; }",
       R"("go i")"},
      {"void m() { auto go = [&](this auto&& self, int i, map<int, int>& memo) "
       "-> bool { return self(i, memo); }; }",
       R"("go i memo")"}};
  for (const auto& [source, head] : heads)
    EXPECT_TRUE(says(languages::with_probes(source, true).table, head));
}

TEST(Causes, WithoutEvidenceThereIsNone) {
  using cause::Trouble;
  for (const Trouble::Kind trouble :
       {Trouble::kTime, Trouble::kStack, Trouble::kMemory})
    EXPECT_EQ(cause::cause_of({}, {trouble}), cause::Cause::kUnknown);
}

}  // namespace
}  // namespace memolab::tests
