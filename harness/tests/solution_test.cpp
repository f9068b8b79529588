// The jobs, on a problem that is made at run time and on any kind of solution.
#include "harness/check/check.hpp"
#include "harness/explain/explain.hpp"
#include "harness/judge/judge.hpp"
#include "harness/languages/submissions.hpp"
#include "harness/race/race.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/tests/judge_support.hpp"
#include "harness/trace/trace.hpp"

namespace memolab::tests {
namespace {

Input tiles(std::int64_t n) { return {n, {to_value(n)}}; }

// In how many ways can dominoes cover two rows of n cells?
class SlowProblemAtRunTime : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_RUNTIMES();
    problem_.reference = built("reference.py", R"(def tilings(n):
    ways = [1, 1]
    while len(ways) <= n:
        ways.append(ways[-1] + ways[-2])
    return ways[n]
)");
    wrong_ = built("wrong.py", "def tilings(n):\n    return n\n");
    right_ = built("right.cpp", R"(class Solution { public:
  int tilings(int n) { return n < 2 ? 1 : tilings(n - 1) + tilings(n - 2); } };)");
  }

  std::shared_ptr<memolab::Solution> built(const std::string& name,
                                           const std::string& text) {
    write_file(folder_ / name, text);
    const languages::Submissions all = find_submissions(
        {folder_ / name}, languages::Authors::kOne, {&problem_});
    return attempts_in(all.found.at(0),
                       {.limits = {}, .compile_limit = Seconds(120)})
        .at(0)
        .build();
  }

  Problem problem_{
      .name = "tilings",
      .title = "Tilings",
      .method = "tilings",
      .parameters = {{"n", {1, 20}}},
      .types = {{}},
      .size = [](const Values& arguments) { return arguments[0].number; },
      .generate = [](std::int64_t n, Random&) { return tiles(n); },
      .vary = [](std::int64_t n, Random&) { return tiles(n); },
      .small =
          [] {
            return Inputs{tiles(1), tiles(2), tiles(3), tiles(4)};
          },
      .edges = [] { return Inputs{tiles(19)}; },
      .hard = [] { return Inputs{tiles(20)}; }};
  TempFolder folder_;
  std::shared_ptr<memolab::Solution> right_, wrong_;
};

judge::Judgement judged(const memolab::Solution& solution) {
  judge::Judgement judgement;
  judge::test(solution,
              {.settings = {.limits = process::judge_limits(Seconds(30))}},
              no_progress, judgement);
  return judgement;
}

TEST_F(SlowProblemAtRunTime, IsJudged) {
  EXPECT_EQ(judged(*right_).detail, "Right on all 20 inputs: exhaustive.");
  EXPECT_TRUE(says(
      judged(*wrong_).detail,
      "= 4, the smallest failing input, it returns 4, but the answer is 5"));
}

TEST_F(SlowProblemAtRunTime, IsChecked) {
  EXPECT_TRUE(
      check::check({problem_.reference, right_}, {}, no_progress).agree());
  const check::Result result =
      check::check({problem_.reference, right_, wrong_}, {}, no_progress);
  EXPECT_EQ(result.disagreements.at(0).input, tiles(4));
  EXPECT_EQ(result.disagreements[0].groups.back().who, Words{"wrong.py"});
  EXPECT_TRUE(says(as_text(result, false), "right.cpp"));
}

TEST_F(SlowProblemAtRunTime, IsRaced) {
  const race::Race result =
      race::race(problem_, race::lanes_of({right_, wrong_}), tiles(10),
                 process::judge_limits(Seconds(30)), {});
  EXPECT_EQ(result.lanes.at(0).verdict, process::Verdict::kAC);
  EXPECT_EQ(result.lanes.at(0).answer, to_value(89));
  EXPECT_EQ(result.lanes.at(1).verdict, process::Verdict::kWA);
}

TEST_F(SlowProblemAtRunTime, IsTraced) {
  const trace::Trace result =
      trace::trace(*right_, tiles(4), 5, process::judge_limits(Seconds(30)));
  EXPECT_EQ(result.counts.calls, 9U);
  EXPECT_EQ(result.steps_cut(), 4U);
  EXPECT_EQ(result.calls.at(1).label, "tilings(n = 3)");
  EXPECT_EQ(result.calls.at(1).value_text, "3");
}

TEST_F(SlowProblemAtRunTime, IsExplained) {
  const explain::Explanation result =
      explain::explain(*wrong_, {tiles(10)}, {}, no_progress);
  EXPECT_EQ(result.about.verdict, process::Verdict::kWA);
  EXPECT_EQ(result.trials.at(0).expected, to_value(89));
}

TEST(SlowVariant, IsExplainedAsAFileIs) {
  const explain::Explanation result = explain::explain(
      *solutions::solution_of("can_i_win/naive_recursion"), {n_and_total(4, 9)},
      {.settings = {.limits = process::judge_limits(Seconds(0.5))}},
      no_progress);
  EXPECT_EQ(result.cause, cause::Cause::kRepeatsWork);
  EXPECT_EQ(result.evidence.function.name, "wins");
}

TEST(SlowVariant, IsJudgedAsAFileIs) {
  EXPECT_EQ(
      judged(*solutions::solution_of("climbing_stairs/array_memo")).detail,
      "Right on all 45 inputs: exhaustive.");
}

}  // namespace
}  // namespace memolab::tests
