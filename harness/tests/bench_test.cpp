#include "harness/bench/run_file.hpp"
#include "harness/measure/growth.hpp"
#include "harness/measure/workers.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

TEST(Bench, WritesARunThatReportCanRead) {
  const TempFolder folder;
  const process::Outcome outcome =
      memolab({"bench", "--filter", "pure_bitmask_memo/.*/12_", "--repetitions",
               "3", "--google-json", "google.json"},
              folder.path());
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_TRUE(fits_a_terminal(outcome.out));
  EXPECT_TRUE(says(outcome.out, "× faster than"));

  const bench::Run run = bench::read_run(folder / "run.json");
  ASSERT_GE(run.benchmarks.size(), 6U);
  for (const bench::Measurement& measured : run.benchmarks) {
    EXPECT_EQ(measured.samples.size(), 3U);
    EXPECT_EQ(measured.counts.calls, 10575U);
    EXPECT_GT(measured.counts.peak_bytes, 0U);
  }
  EXPECT_FALSE(run.toolchain.at("boost").empty() || run.machine.cpu.empty());
  EXPECT_EQ(parse_json(read_file(folder / "google.json"))["benchmarks"].size(),
            3 * run.benchmarks.size());

  ASSERT_EQ(memolab({"report", "--out", "tables.md"}, folder.path()).code, 0);
  EXPECT_TRUE(says(read_file(folder / "tables.md"), "| boost_flat | "));
  ASSERT_EQ(
      memolab({"report", "run.json", "--out", "all.CSV"}, folder.path()).code,
      0);
  EXPECT_EQ(lines_of(read_file(folder / "all.CSV")).size(),
            run.benchmarks.size() + 1);
}

TEST(Bench, RecordsARunawayAsCutOff) {
  const Json run =
      memolab_json({"bench", "--filter", "nim/hash_memo/std/1000000"});
  EXPECT_EQ(run["benchmarks"][0]["status"], "cut_off");
  EXPECT_TRUE(says(run["benchmarks"][0]["detail"], "stack overflow"));
  EXPECT_TRUE(says(run["benchmarks"][1]["detail"], "not run"));
}

TEST(Bench, AWrongAnswerIsAnErrorAndNoTime) {
  const auto replies =
      measure::time({"nim/closed_form", {{8}}}, with_answer(0, true), {1});
  EXPECT_TRUE(replies.values.empty());
  EXPECT_EQ(replies.failure.value().cause, "wrong answer");

  const TempFolder folder;
  const fs::path planted =
      tampered_build(folder.path(), "timer", "nim/iterative_dp", "NR < 0");
  EXPECT_EQ(process::run(
                {.words = {planted, "bench", "--filter", "nim/iterative_dp/8$"},
                 .folder = folder.path()})
                .code,
            1);
}

TEST(Bench, RefusesBeforeMeasuring) {
  EXPECT_EQ(memolab({"bench", "--filter", "nothing_like_it"}).code, 2);
  EXPECT_EQ(memolab({"bench", "--filter", "("}).code, 2);
  EXPECT_EQ(memolab({"bench", "--quick", "--full"}).code, 2);
  EXPECT_EQ(memolab({"bench", "--out", "/dev/null/run.json"}).code, 3);
}

TEST(RunFile, TheFirstFormatOpensWhole) {
  const fs::path stored = fixture("formats/run_1.json");
  EXPECT_EQ(bench::run_text(bench::read_run(stored)), read_file(stored));
}

TEST(RunFile, DamageIsNamed) {
  const std::string good = read_file(fixture("formats/run_1.json"));
  const std::map<std::string, std::string> causes{
      {good.substr(0, good.size() / 2), "damaged or is not JSON"},
      {replace_all(good, "\"format_version\": 1", "\"format_version\": 2"),
       "newer format 2"},
      {replace_all(good, "\"samples\":[", "\"samples\":[-1,"),
       "can't be a time"},
      {replace_all(good, "\"calls\":", "\"cells\":"),
       "benchmark 1: the field 'calls' is missing"},
      {R"({"context": {}, "benchmarks": []})", "Google Benchmark's JSON"},
      {std::string(100000, '['), "nested too deeply"}};
  const TempFolder folder;
  for (const auto& [text, cause] : causes) {
    write_file(folder / "run.json", text);
    EXPECT_TRUE(
        says(refusal_of([&] { bench::read_run(folder / "run.json"); }), cause));
  }
}

TEST(Growth, TellsExponentialFromLinearFromConstant) {
  const auto fitted = [](const std::vector<measure::Point>& points) {
    return describe(Game::kNim,
                    measure::fit_growth(Game::kNim, points).value());
  };
  EXPECT_EQ(fitted({{16, 1}, {24, 49}, {32, 2401}}), "×1.63 a stone");
  EXPECT_EQ(fitted({{1e3, 2}, {1e4, 20}, {1e6, 2000}}), "n^1.00");
  EXPECT_EQ(fitted({{1e3, 2}, {1e4, 2.1}, {1e6, 1.9}}), "constant");
  EXPECT_FALSE(measure::fit_growth(Game::kNim, {{1, 1}, {2, 2}}));
}

}  // namespace
}  // namespace memolab::tests
