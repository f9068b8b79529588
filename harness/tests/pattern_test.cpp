#include "harness/games/pattern.hpp"

#include <random>

#include "harness/tests/support.hpp"
#include "variants/nim/cycle_detection.hpp"

namespace memolab::tests {
namespace {

TEST(Pattern, FindsTheKnownPeriods) {
  const std::map<std::string, int> periods{{"1-3", 4},
                                           {"1,3,4", 7},
                                           {"7, 5, 2", 22},
                                           {"2,4,7", 3},
                                           {"1,8,31,38,39", 11757}};
  for (const auto& [moves, period] : periods) {
    EXPECT_EQ(memolab_json({"pattern", "--moves", moves})["period"], period)
        << moves;
    EXPECT_TRUE(fits_a_terminal(memolab({"pattern", "--moves", moves}).out));
  }
  EXPECT_EQ(memolab_json({"pattern", "--moves", "2,4,7"})["preperiod"], 4);
  EXPECT_EQ(memolab_json({"pattern", "--misere"})["losing_residues"],
            Json({1}));
  EXPECT_TRUE(says(memolab({"pattern", "--moves", "1,3,4"}).out,
                   "loses exactly when stones mod 7 is 0 or 2"));
}

TEST(Pattern, PredictsWhatPlayingOutGivesOnSeededGames) {
  std::mt19937 random(4);
  for (int i = 0; i < 100; ++i) {
    std::set<std::int64_t> moves;
    while (moves.size() < 1U + i % 4)
      moves.insert(1 + static_cast<std::int64_t>(random() % 14));
    const games::Pattern pattern =
        games::find_pattern({{moves.begin(), moves.end()}, i % 3 == 0});
    std::vector<bool> wins;
    for (std::int64_t heap = 0; heap < 600; ++heap) {
      bool won = pattern.game.misere && heap < *moves.begin();
      for (const std::int64_t move : moves)
        won = won || (move <= heap && !wins[heap - move]);
      wins.push_back(won);
      const bool early = heap < pattern.preperiod;
      const auto& losses =
          early ? pattern.early_losses : pattern.losing_residues;
      ASSERT_EQ(std::count(losses.begin(), losses.end(),
                           early ? heap : heap % pattern.period) == 0,
                won);
    }
    if (pattern.preperiod > 0) {
      EXPECT_NE(wins[pattern.preperiod - 1],
                wins[pattern.preperiod - 1 + pattern.period]);
    }
  }
}

TEST(Pattern, StatesItsLimits) {
  EXPECT_TRUE(memolab_json(
                  {"pattern", "--moves", "1,8,31,38,39", "--max-steps", "1000"},
                  3)["period"]
                  .is_null());
  for (const char* moves :
       {"", "0,1", "1,000", "1001", "1-65", "a", "-1", "5-2"}) {
    EXPECT_THROW(games::parse_moves(moves), BadInput) << moves;
  }
}

TEST(CycleDetection, AnswersTheLargestHeaps) {
  for (nim::Heap below = 0; below < 9; ++below) {
    EXPECT_EQ(
        nim::first_player_wins<nim::CycleDetection>(nim::kLargestHeap - below),
        below % 4 != 3);
  }
}

}  // namespace
}  // namespace memolab::tests
