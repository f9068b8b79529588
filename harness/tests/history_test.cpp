#include <fmt/format.h>

#include <random>

#include "harness/history/views.hpp"
#include "harness/process/parallel.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

std::vector<double> noisy_level(std::size_t count, unsigned seed) {
  std::mt19937 random(seed);
  std::normal_distribution<double> noise(0, 0.02);
  std::vector<double> seconds(count);
  for (double& time : seconds) time = std::exp(noise(random));
  return seconds;
}

TEST(Steps, AreFoundWhereTheyBeginAndOutliersAreNot) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    std::vector<double> seconds = noisy_level(200, seed);
    for (const int outlier : {0, 20, 95, 160, 199}) seconds[outlier] *= 3;
    ASSERT_TRUE(history::find_steps(seconds).empty()) << seed;
    for (int i = 60; i < 130; ++i) seconds[i] *= 1.25;
    const auto steps = history::find_steps(seconds);
    ASSERT_EQ(steps.size(), 2U) << seed;
    EXPECT_EQ(steps[0].at, 60U);
    EXPECT_EQ(steps[1].at, 130U);
    EXPECT_NEAR(steps[0].ratio, 1.25, 0.06);
  }
}

TEST(Steps, NeedThreeRunsOnEachSide) {
  EXPECT_EQ(history::find_steps({1, 1.01, 1, 2, 2.02, 2}).at(0).at, 3U);
  EXPECT_TRUE(history::find_steps({1, 1.01, 1, 1, 1.01, 1, 2, 2}).empty());
}

std::string history_text(const std::vector<double>& seconds) {
  history::Records records;
  for (std::size_t i = 0; i < seconds.size(); ++i) {
    records.readable.push_back(
        {.date = fmt::format("2026-01-{:02}T00:00:00Z", i + 1),
         .label = "",
         .commit = {fmt::format("c{:07}", i), 0, false, "Work"},
         .machine = {"m", "", ""},
         .toolchain = {},
         .seconds = {{"nim/closed_form/8", seconds[i]}}});
  }
  return as_text(history::history_of(records, "m", "closed"), false);
}

TEST(History, ShowsCommitsAndSaysWhyItFindsNoStep) {
  EXPECT_TRUE(says(history_text({1, 2, 3}), "c0000001 2026-01-02 2.00 s Work"));
  EXPECT_TRUE(says(history_text({1, 1, 1}), "the longest series has 3"));
  EXPECT_TRUE(says(history_text({1, 1.5, 1, 1.5, 2, 1.5, 2, 1.5}),
                   "scatter between runs"));
  EXPECT_TRUE(says(history_text({1, 1.01, 1, 1.01, 1, 1.01, 2, 2}),
                   "slower in its last 2 runs, from c0000006"));
}

TEST(History, SurvivesRivalWritersDamageAndHalfWrittenFiles) {
  const TempFolder folder;
  const std::vector<double> seconds = noisy_level(20, 1);
  parallel_for(
      2 * seconds.size(),
      [&](std::size_t twice) {
        const std::size_t i = twice / 2;
        history::add_record(
            folder.path(),
            {"2026-01-01",
             "",
             {fmt::format("c{:07}", i), static_cast<std::int64_t>(i), false,
              "<b>Subject"},
             {"../m", "cpu", "Linux", 2, 1},
             {},
             {{"nim/closed_form/8", seconds[i] * (i < 12 ? 1 : 2)}}});
      },
      4);
  write_file(folder / "m/damaged.json", "<<<<<<< HEAD");
  write_file(folder / "m/.memolab-1-2.tmp", "{\"format_ver");

  const process::Outcome outcome = memolab({"history", "--dir", folder.path()});
  EXPECT_EQ(outcome.code, 0);
  EXPECT_TRUE(says(outcome.err, "damaged.json"));
  EXPECT_TRUE(says(outcome.out, "20 runs"));
  EXPECT_TRUE(says(outcome.out, "c0000012 nim/closed_form/8"));
  EXPECT_TRUE(fits_a_terminal(outcome.out));
}

TEST(History, RecordsARunOnceAndKeepsMachinesApart) {
  const TempFolder folder;
  for (int i = 0; i < 2; ++i) {
    ASSERT_EQ(memolab({"history", "record", fixture("formats/run_1.json")},
                      folder.path())
                  .code,
              0);
  }
  EXPECT_EQ(memolab_json({"history"}, 0, folder.path())["runs"].size(), 1U);
  EXPECT_EQ(
      memolab_json({"history", "--machine", "other"}, 0, folder.path())["runs"]
          .size(),
      0U);
}

TEST(History, TheFirstFormatOpensWhole) {
  const history::Records records =
      history::read_records(fixture("formats/history"));
  ASSERT_EQ(records.readable.size(), 1U);
  EXPECT_EQ(record_text(records.readable[0]),
            read_file(fixture("formats/history/record_1.json")));
}

}  // namespace
}  // namespace memolab::tests
