#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "variants/edit_distance/array_memo.hpp"
#include "variants/edit_distance/bit_parallel.hpp"
#include "variants/edit_distance/problem.hpp"
#include "variants/edit_distance/rolling_window.hpp"
#include "variants/edit_distance/wavefront.hpp"

namespace memolab::edit_distance {
namespace {

TEST(EditDistance, GivesTheKnownAnswers) {
  EXPECT_EQ(fewest_edits<Wavefront>("horse", "ros"), 3);
  EXPECT_EQ(fewest_edits<Wavefront>("intention", "execution"), 5);
  EXPECT_EQ(fewest_edits<Wavefront>("", ""), 0);
}

TEST(EditDistance, ALetterIsAByte) {
  EXPECT_EQ(fewest_edits<Wavefront>("café", "cafe"), 2);
  EXPECT_EQ(fewest_edits<BitParallel>("é", "è"), 1);
}

TEST(EditDistance, EveryInstructionSetGivesTheWholeLastRow) {
  Random random(1);
  for (int i = 0; i < 40; ++i) {
    auto [a, b] = Problem::vary(random.between(0, i < 3 ? 3300 : 800), random);
    for (char& letter : i % 4 == 1 ? a : b)
      letter += i % 2 * random.between(0, 255);
    const std::vector<int> expected = detail::last_row<RollingWindow>(a, b);
    ASSERT_EQ(detail::last_row<BitParallel>(a, b), expected);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      EXPECT_EQ(detail::last_row<Wavefront>(a, b), expected)
          << hwy::TargetName(target);
      hwy::SetSupportedTargetsForTest(0);
    }
  }
}

std::string applied(const std::vector<Edit>& edits, const std::string& a,
                    const std::string& b) {
  std::string word;
  int read = 0;
  for (const auto& [kind, i, j] : edits) {
    word += a.substr(read, i - read);
    EXPECT_EQ(length(word), j);
    if (kind != "delete") word += b.at(j);
    read = i + (kind != "insert");
  }
  return word + a.substr(read);
}

TEST(EditDistance, TheWitnessIsThatManyEditsThatMakeTheSecondWord) {
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    const auto [a, b] =
        Problem::vary(random.between(0, i < 20 ? 150 : 12), random);
    for (const auto& [count, edits] : {Problem::witness<ArrayMemo>(a, b),
                                       Problem::witness<Wavefront>(a, b)}) {
      ASSERT_EQ(count, fewest_edits<RollingWindow>(a, b));
      ASSERT_EQ(std::ssize(edits), count);
      ASSERT_EQ(applied(edits, a, b), b);
    }
  }
}

}  // namespace
}  // namespace memolab::edit_distance
