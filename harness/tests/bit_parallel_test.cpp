#include "variants/can_i_win/bit_parallel.hpp"

#include <hwy/targets.h>

#include <random>

#include "harness/measure/replies.hpp"
#include "harness/tests/support.hpp"
#include "variants/can_i_win/array_memo.hpp"
#include "variants/threads.hpp"

namespace memolab::tests {
namespace {

using can_i_win::BitParallel;
using can_i_win::first_player_wins;
using can_i_win::winning_moves;

void expect_row(int n, const std::set<int>& losing, int step = 1) {
  for (int total = 1; total <= can_i_win::sum_up_to(n); total += step) {
    ASSERT_EQ(first_player_wins<BitParallel>(n, total), !losing.contains(total))
        << n << " " << total;
  }
}

TEST(BitParallel, MatchesTheWholeAnswerTable) {
  const auto table = losing_totals(fixture("can_i_win_losing_totals.csv"));
  ASSERT_EQ(table.size(), 24U);
  for (const auto& [n, losing] : table) expect_row(n, losing);
}

TEST(BitParallel, EveryInstructionSetGivesTheSameAnswers) {
  const auto table = losing_totals(fixture("can_i_win_losing_totals.csv"));
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    for (const auto& [n, losing] : table) expect_row(n, losing, n > 20 ? 7 : 1);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(BitParallel, AnyThreadCountGivesTheSameMoves) {
  for (const int total : {120, 201, 260, 333}) {
    max_threads = 1;
    const std::vector<int> alone = winning_moves<BitParallel>(27, total);
    for (const unsigned threads : {2, 3, 16}) {
      max_threads = threads;
      EXPECT_EQ(winning_moves<BitParallel>(27, total), alone) << total;
    }
  }
  max_threads = 0;
}

TEST(BitParallel, WinningMovesMatchTheMemoOnSeededInputs) {
  std::mt19937 random(3);
  for (int i = 0; i < 200; ++i) {
    const int n = i < 20 ? 21 + i % 3 : 1 + static_cast<int>(random() % 14);
    const int total = static_cast<int>(random() % (i < 20 ? 75 : n * n));
    ASSERT_EQ(winning_moves<BitParallel>(n, total),
              winning_moves<can_i_win::ArrayMemo>(n, total))
        << n << " " << total;
  }
}

TEST(BitParallel, ObeysThePairingTheorems) {
  for (int n = 25; n <= 28; ++n) {
    const bool odd = n % 2 == 1;
    for (int total = odd ? (n + 1) / 2 : n + 1;
         total <= can_i_win::sum_up_to(n); total += n + 1) {
      EXPECT_EQ(first_player_wins<BitParallel>(n, total), odd)
          << n << " " << total;
    }
  }
}

TEST(BitParallel, ThePublishedRowsAgreeWithTheTableAndTheTheorems) {
  const auto published =
      losing_totals(source_folder() / "results/can_i_win_losing_totals.csv");
  ASSERT_EQ(published.size(), 32U);
  for (const auto& [n, losing] :
       losing_totals(fixture("can_i_win_losing_totals.csv"))) {
    EXPECT_EQ(published.at(n), losing);
  }
  for (const auto& [n, losing] : published) {
    for (int total = n % 2 == 1 ? (n + 1) / 2 : n + 1;
         total <= can_i_win::sum_up_to(n); total += n + 1) {
      EXPECT_EQ(losing.contains(total), n % 2 == 0) << n << " " << total;
    }
  }
  expect_row(26, published.at(26), 11);
}

TEST(BitParallel, KnowsItsMemoryAndRefusesWhatWillNotFit) {
  EXPECT_EQ(BitParallel::bytes_needed(32, 330), (924U + 792U) * 128 * kKiB);
  for (const Words& words : {Words{"solve", "can_i_win", "60", "900"},
                             {"table", "can_i_win", "60"}}) {
    const process::Outcome outcome = memolab(words);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_TRUE(says(outcome.err, "needs 31.3 PiB of memory"));
  }
}

TEST(Table, PrintsTheWholeRow) {
  EXPECT_EQ(memolab_json({"table", "can_i_win", "6"})["losing_totals"],
            Json({7, 14, 18, 19, 20, 21}));
  EXPECT_EQ(memolab_json({"table", "464", "1"})["losing_totals"],
            Json::array());
  EXPECT_TRUE(fits_a_terminal(memolab({"table", "can_i_win", "20"}).out));
  EXPECT_TRUE(says(memolab({"table", "nim", "5"}).err, "memolab pattern"));
}

TEST(BitParallel, CountsOnlyThePositionsThatNeedWorkingOut) {
  for (const auto& [n, total] : {std::pair{4, 9}, {12, 56}, {21, 120}}) {
    std::uint64_t open = 0;
    const can_i_win::Set all = can_i_win::first_of_size(n);
    for (can_i_win::Set used = 0; used < all; ++used) {
      const int largest = static_cast<int>(std::bit_width(all & ~used));
      open += can_i_win::sum_of(used) + largest < total;
    }
    EXPECT_EQ(profile_of("can_i_win/bit_parallel", n_and_total(n, total))
                  .counts.states,
              open);
  }
}

}  // namespace
}  // namespace memolab::tests
