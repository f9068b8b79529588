#include "harness/catalog/simpler.hpp"

#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

TEST(Shrinking, AGridOfACompiledProblemStaysOne) {
  const Problem problem{
      .name = "grid",
      .title = "Grid",
      .parameters = {{"grid", {0, 9}, {1, 9}}},
      .types = {{.depth = 2}},
      .size = [](const Values& all) { return all[0].number; }};
  std::set<std::int64_t> widths;
  for (const Input& input : simpler_inputs(
           problem,
           {2,
            {to_value(std::vector<std::vector<int>>{{1, 2, 3}, {4, 5, 6}})}})) {
    const Values& rows = input.arguments[0].items;
    EXPECT_EQ(rows.front().number, rows.back().number) << as_typed(input);
    widths.insert(rows.front().number);
  }
  EXPECT_EQ(widths, (std::set<std::int64_t>{2, 3}));
}

TEST(Shrinking, ALargeGridIsCopiedOnlyAFewTimes) {
  const Problem problem{
      .name = "grid",
      .title = "Grid",
      .parameters = {{"grid", {0, 9}, {1, 200}}},
      .types = {{.depth = 2}},
      .size = [](const Values& all) { return all[0].number; }};
  const Inputs simpler = simpler_inputs(
      problem, {200, {to_value(std::vector(200, std::vector(200, 9)))}});
  EXPECT_GT(simpler.size(), 8U);
  EXPECT_LT(simpler.size(), 30U);
}

}  // namespace
}  // namespace memolab::tests
