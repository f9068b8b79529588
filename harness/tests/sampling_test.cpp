#include "harness/tracking/sampling.hpp"

#include <random>

#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

using tracking::ChangeStatus;

struct Simulated : tracking::Decision {
  std::size_t rounds = 0;
};

// A machine that drifts by a fifth, jitters by 3%, and now and then stalls.
std::vector<Simulated> simulate(const std::vector<double>& true_ratios,
                                unsigned seed, double threshold = 0.03,
                                std::size_t most_rounds = 100000) {
  std::mt19937 random(seed);
  std::normal_distribution<double> jitter(0, 0.03);
  double clock = 0;
  const auto side = [&](double seconds) -> timing::Contender {
    return {[&, seconds] {
      const double stall = random() % 20 == 0 ? 2 : 1;
      return 1e-6 * seconds * stall *
             std::exp(0.2 * std::sin(clock += 0.01) + jitter(random));
    }};
  };
  const tracking::Rule rule{true_ratios.size(), threshold};
  std::vector<timing::Contest> contests;
  contests.reserve(true_ratios.size());
  for (const double ratio : true_ratios)
    contests.push_back(rule.contest(side(1), side(ratio)));
  most_rounds *= contests.size();
  take_turns(
      contests, [&](std::size_t /*open*/) { return --most_rounds > 0; }, seed);
  std::vector<Simulated> results;
  for (const timing::Contest& contest : contests) {
    const timing::Samples& base = contest.contenders[0].samples;
    results.push_back(
        {rule.decide(base, contest.contenders[1].samples), base.size()});
  }
  return results;
}

TEST(Statistics, TheIntervalMatchesWilcoxonsTable) {
  // For ten pairs at 5%, the table's critical value is 8.
  std::vector<double> head, means;
  for (int i = 0; i < 10; ++i) {
    head.push_back(std::exp(std::exp2(i) / 1000));
    for (int j = 0; j <= i; ++j)
      means.push_back(std::exp((std::exp2(i) + std::exp2(j)) / 2000));
  }
  std::sort(means.begin(), means.end());
  const timing::Ratio estimate =
      timing::paired_ratio(std::vector(10, 1.0), head, 0.05);
  EXPECT_NEAR(estimate.low, means[8], 1e-12);
  EXPECT_NEAR(estimate.high, means[54 - 8], 1e-12);
  EXPECT_EQ(tracking::status_of(
                timing::paired_ratio({1, 1, 1}, {9, 9, 9}, 0.05), 0.03),
            ChangeStatus::kInconclusive);
}

TEST(Statistics, IdenticalCodeRaisesNoAlarm) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    for (const Simulated& samples : simulate(std::vector(10, 1.0), seed)) {
      ASSERT_EQ(samples.status, ChangeStatus::kSame) << seed;
    }
  }
}

TEST(Statistics, RealChangesAreCaughtAndLargeOnesAtTheFirstLook) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    const auto sampled = simulate({1.05, 3, 0.9}, seed);
    EXPECT_EQ(sampled[0].status, ChangeStatus::kSlower);
    EXPECT_EQ(sampled[1].status, ChangeStatus::kSlower);
    EXPECT_EQ(sampled[2].status, ChangeStatus::kFaster);
    EXPECT_EQ(sampled[1].rounds, 18U);
    EXPECT_TRUE(sampled[0].ratio.low < 1.05 && 1.05 < sampled[0].ratio.high);
  }
}

TEST(Statistics, AFineThresholdGetsAsManyRoundsAsItNeeds) {
  const auto sampled = simulate({1, 1.01}, 1, 0.005);
  EXPECT_EQ(sampled[0].status, ChangeStatus::kSame);
  EXPECT_GT(sampled[0].rounds, 300U);
  EXPECT_EQ(sampled[1].status, ChangeStatus::kSlower);
}

TEST(Statistics, AChangeAtTheThresholdIsCalledTheSameUnderOnceInAHundred) {
  int same = 0;
  for (unsigned seed = 0; seed < 300; ++seed)
    same +=
        simulate({1.0401}, seed, 0.04, 350)[0].status == ChangeStatus::kSame;
  EXPECT_LE(same, 3);
}

TEST(Statistics, RunningOutOfTimeIsInconclusive) {
  EXPECT_EQ(simulate({3}, 1, 0.03, 4)[0].status, ChangeStatus::kInconclusive);
}

}  // namespace
}  // namespace memolab::tests
