#include <gtest/gtest.h>

#include "variants/climbing_stairs/closed_form.hpp"
#include "variants/climbing_stairs/rolling_window.hpp"

namespace memolab::climbing_stairs {
namespace {

TEST(ClimbingStairs, GivesTheKnownCounts) {
  EXPECT_EQ(RollingWindow::ways(3), 3);
  EXPECT_EQ(RollingWindow::ways(45), 1'836'311'903);
  EXPECT_EQ(RollingWindow::ways(91), 7'540'113'804'746'346'429);
}

TEST(ClimbingStairs, OneMoreStairWouldOverflow) {
  EXPECT_GT(RollingWindow::ways(kLargestInCount),
            std::numeric_limits<Count>::max() -
                RollingWindow::ways(kLargestInCount - 1));
}

TEST(ClimbingStairs, TheClosedFormIsRightUpToItsLargestAndWrongOnTheNext) {
  for (int n = 0; n <= ClosedForm::kLargest; ++n)
    EXPECT_EQ(ClosedForm::ways(n), RollingWindow::ways(n)) << n;
  const int next = ClosedForm::kLargest + 1;
  EXPECT_NE(ClosedForm::ways(next), RollingWindow::ways(next));
}

}  // namespace
}  // namespace memolab::climbing_stairs
