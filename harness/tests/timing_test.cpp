#include <cmath>
#include <random>

#include "harness/catalog/inputs.hpp"
#include "harness/tests/support.hpp"
#include "harness/timing/estimate.hpp"
#include "harness/timing/growth.hpp"
#include "harness/timing/rounds.hpp"
#include "harness/timing/stopwatch.hpp"

namespace memolab::tests {
namespace {

using timing::Relation;

TEST(Ratio, ATieIsShownAndNoiseIsNotSettled) {
  EXPECT_EQ(relation_of(timing::Ratio{1.02, 0.99, 1.05}), Relation::kTie);
  EXPECT_EQ(relation_of(timing::Ratio{1.02, 0.6, 1.8}), Relation::kUnsettled);
  EXPECT_EQ(relation_text(timing::Ratio{0.5, 0.485, 0.51}), "2.00× ±4% faster");
  EXPECT_EQ(ratio_text(timing::Ratio{400, 213, 846}), "400× (210–850)");
  EXPECT_EQ(relation_of(timing::ratio_of({1, 1, 1}, {1, 1, 1})),
            Relation::kUnsettled);
  EXPECT_EQ(relation_of(timing::ratio_of({1}, {3})), Relation::kSlower);
}

TEST(Ratio, ACallThatTheClockCannotResolveBeatsOnlyWhatIsFarSlower) {
  const Traits file, variant{.has_benchmark = true};
  const timing::Samples own(9, 1e-6);
  const auto against = [&](double seconds) {
    return timing::ratio_of(file, own, variant, timing::Samples(9, seconds));
  };
  EXPECT_EQ(relation_text(against(1e-8)), "not settled");
  EXPECT_EQ(relation_text(against(1e-6)), "not settled");
  EXPECT_EQ(relation_text(against(2e-3)), "over 2,000× slower");
}

// A machine that halves its speed now and then, and jitters by 5%.
struct Moody {
  timing::Contender contender(double seconds) {
    return {[this, seconds] {
              if (random() % 20 == 0) mood = 3 - mood;
              return seconds * mood * std::exp(jitter(random));
            },
            3};
  }

  std::mt19937 random;
  std::normal_distribution<double> jitter{0, 0.05};
  double mood = 1;
};

TEST(Rounds, GoWhereTheAnswerIsUnclearAndGiveNoFalseTie) {
  std::size_t rounds_if_far = 0, rounds_if_close = 0;
  for (unsigned seed = 0; seed < 50; ++seed) {
    Moody machine{std::mt19937(seed)};
    std::vector<timing::Contest> contests{
        {{machine.contender(1), machine.contender(30), machine.contender(1.15),
          machine.contender(1)},
         {{0, 1, timing::is_clear},
          {0, 2, timing::is_clear},
          {0, 3, timing::is_clear}}}};
    take_turns(contests, timing::within(process::kForever), seed);
    const auto& all = contests[0].contenders;
    rounds_if_far += all[1].samples.size();
    rounds_if_close += all[3].samples.size();
    EXPECT_NE(relation_of(timing::ratio_of(all[0].samples, all[2].samples)),
              Relation::kTie);
  }
  EXPECT_LT(rounds_if_far, rounds_if_close);
}

TEST(Rounds, ACheapContestGetsMoreAndEachGetsItsFewest) {
  Moody machine{std::mt19937(1)};
  const auto never = [](auto& /*base*/, auto& /*other*/) { return false; };
  std::vector<timing::Contest> contests;
  for (const double seconds : {0.1, 10.0, 1e6}) {
    contests.push_back(
        {{machine.contender(seconds), machine.contender(seconds)},
         {{0, 1, never}}});
  }
  int rounds_left = 200;
  take_turns(contests, [&](std::size_t /*open*/) { return --rounds_left > 0; });
  EXPECT_GT(contests[0].contenders[0].samples.size(),
            4 * contests[1].contenders[0].samples.size());
  EXPECT_EQ(contests[2].contenders[1].samples.size(), 3U);
}

std::string class_of(const std::vector<double>& sizes,
                     const std::function<double(double)>& cost,
                     timing::Costs costs = timing::Costs::kCounted) {
  std::vector<timing::Point> points;
  points.reserve(sizes.size());
  for (const double size : sizes) points.push_back({size, cost(size)});
  return name_of(timing::class_of(points, costs));
}

TEST(Growth, EachClassIsToldFromItsCounts) {
  const std::vector<double> wide{8, 100, 1000, 1e4, 1e5};
  EXPECT_EQ(class_of(wide, [](double) { return 0; }), "1");
  EXPECT_EQ(class_of(wide, [](double) { return 7; }), "1");
  EXPECT_EQ(class_of(wide, [](double n) { return std::log2(n) + 1; }), "log n");
  EXPECT_EQ(class_of(wide, [](double n) { return std::sqrt(n); }), "sqrt n");
  EXPECT_EQ(class_of(wide, [](double n) { return 3 * n + 40; }), "n");
  EXPECT_EQ(class_of(wide, [](double n) { return n * std::log2(n); }),
            "n log n");
  EXPECT_EQ(class_of(wide, [](double n) { return n * (n + 1) / 2; }), "n^2");
  EXPECT_EQ(class_of(wide, [](double n) { return n * n * n; }), "n^3");
  EXPECT_EQ(class_of(wide, [](double n) { return std::pow(n, 4); }), "n^4");
  EXPECT_EQ(class_of(wide, [](double n) { return std::pow(n, 1.5); }),
            "unknown");
  EXPECT_EQ(class_of({6, 8, 10}, [](double n) { return std::tgamma(n); }),
            "exponential");
  EXPECT_EQ(class_of({10, 30, 50, 70, 90},
                     [](double n) { return std::pow(1.05, n); }),
            "exponential");
  EXPECT_EQ(class_of({10, 1000}, [](double n) { return n; }), "unknown");
}

TEST(Growth, NoiseAndAFixedCostMakeNoExponentialAndHideNone) {
  std::mt19937 random(3);
  std::normal_distribution noise(0.0, 0.1);
  const auto timed = [&](const std::vector<double>& sizes,
                         double (*cost)(double)) {
    return class_of(
        sizes, [&](double n) { return cost(n) * std::exp(noise(random)); },
        timing::Costs::kTimed);
  };
  for (int trial = 0; trial < 200; ++trial) {
    ASSERT_NE(
        timed({4, 6, 8, 30, 100, 500}, [](double n) { return 3000 + n * n; }),
        "exponential");
    ASSERT_EQ(timed({10, 12, 14, 16, 18, 20, 22, 24},
                    [](double n) { return std::exp2(n); }),
              "exponential");
  }
}

TEST(Growth, AClaimIsReadAsItsClass) {
  for (const auto& [claim, name] : FileTexts{{"O(n 2^n / w)", "exponential"},
                                             {"O(n^2 / 64)", "n^2"},
                                             {"O(k n) for k kinds", "n"},
                                             {"O(n log n)", "n log n"},
                                             {"O(c), and n frames", "1"},
                                             {"quick", "unknown"}})
    EXPECT_EQ(name_of(timing::claimed_class(claim)), name) << claim;
}

TEST(Estimate, AMemoCountsTheCallsThatNaiveRecursionWouldMake) {
  for (const Problem& problem : catalog::problems()) {
    const Input input = input_of_size(problem, sizes_of(problem).tracked_naive);
    const auto profile_in = [&](const char* role, bool unfolds) {
      return solutions::count(*solutions::in_role(problem, role), {{input}},
                              {.unfolds = unfolds})
          .values.at(0);
    };
    EXPECT_NEAR(profile_in("memo", true).log10_unfolded,
                std::log10(profile_in("naive", false).counts.calls), 1e-5)
        << problem.name;
  }
}

TEST(Estimate, HoldsTheTruthWhereTheCallsAreIrregular) {
  // Each call takes a microsecond.
  const auto seconds_on = [](const Input& input) {
    return 1e-6 *
           static_cast<double>(
               profile_of("can_i_win/naive_recursion", input).counts.calls);
  };
  const Inputs smaller{n_and_total(8, 22), n_and_total(9, 40),
                       n_and_total(10, 37)};
  std::vector<measure::TimedAnswer> answers;
  for (const Input& input : smaller)
    answers.push_back({{}, Seconds(seconds_on(input)), 0, {}});
  for (const Input& input : {n_and_total(12, 56), n_and_total(20, 25)}) {
    const timing::Estimate estimate =
        timing::estimate_from(can_i_win_problem(), smaller, answers, input)
            .value();
    EXPECT_LT(estimate.low, std::log10(seconds_on(input)));
    EXPECT_GT(estimate.high, std::log10(seconds_on(input)));
    EXPECT_LT(estimate.high - estimate.low, 1);
  }
}

TEST(Estimate, IsRoundedOutwards) {
  const auto text = [](double low, double high) {
    return estimate_text(timing::Estimate{std::log10(low), std::log10(high)});
  };
  EXPECT_EQ(text(290, 1300), "4 to 30 min");
  EXPECT_EQ(text(35, 200), "30 s to 4 min");
  EXPECT_EQ(text(1e300, 1e305), "a million years or more");
}

}  // namespace
}  // namespace memolab::tests
