#include <gtest/gtest.h>

#include <numeric>

#include "variants/coin_change/array_memo.hpp"
#include "variants/coin_change/iterative_dp.hpp"
#include "variants/coin_change/problem.hpp"
#include "variants/coin_change/rolling_window.hpp"

namespace memolab::coin_change {
namespace {

TEST(CoinChange, GivesTheKnownAnswers) {
  EXPECT_EQ(fewest_coins<IterativeDp>({1, 3, 4}, 6), 2);
  EXPECT_EQ(fewest_coins<IterativeDp>({186, 419, 83, 408}, 6249), 20);
  EXPECT_EQ(fewest_coins<IterativeDp>({2}, 3), -1);
  EXPECT_EQ(fewest_coins<RollingWindow>({}, 0), 0);
}

template <class Variant>
void expect_a_true_witness(const Coins& coins, int amount) {
  const auto [count, paid] = Problem::witness<Variant>(coins, amount);
  ASSERT_EQ(count, fewest_coins<IterativeDp>(coins, amount));
  ASSERT_EQ(std::ssize(paid), std::max(count, 0));
  ASSERT_EQ(std::accumulate(paid.begin(), paid.end(), 0),
            count < 0 ? 0 : amount);
  for (const int coin : paid)
    ASSERT_GT(std::count(coins.begin(), coins.end(), coin), 0);
}

TEST(CoinChange, TheWitnessIsThatManyGivenCoinsThatMakeTheAmount) {
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const auto [coins, amount] = Problem::vary(random.between(0, 400), random);
    expect_a_true_witness<ArrayMemo>(coins, amount);
    expect_a_true_witness<IterativeDp>(coins, amount);
    expect_a_true_witness<RollingWindow>(coins, amount);
  }
}

}  // namespace
}  // namespace memolab::coin_change
