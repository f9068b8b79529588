#include <random>

#include "harness/catalog/catalog.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/tests/support.hpp"
#include "variants/can_i_win/array_memo.hpp"
#include "variants/can_i_win/subsets.hpp"

namespace memolab::tests {
namespace {

Value by_table(const Input& input) {
  static const auto kLosing =
      losing_totals(fixture("can_i_win_losing_totals.csv"));
  const auto [n, total] =
      from_value<std::pair<int, int>>(list_of(input.arguments));
  return to_value(total <= can_i_win::sum_up_to(n) &&
                  !kLosing.at(n).contains(total));
}

TEST(Variants, EveryMemoWalksTheKnownTree) {
  struct Fact {
    Input input;
    bool wins;
    std::uint64_t calls, hits, states;
  };
  for (const catalog::Solver& solver :
       catalog::solvers_of(can_i_win_problem())) {
    if (solver.variant->call_pattern != "memo") continue;
    for (const Fact& fact :
         {Fact{n_and_total(4, 9), false, 18, 4, 11},
          {n_and_total(10, 40), false, 1306, 683, 464},
          {n_and_total(14, 80), true, 39720, 26811, 10944}}) {
      const solutions::Profile profile = profile_of(solver.id(), fact.input);
      const Value& wins = profile.value;
      const measure::Counts& counts = profile.counts;
      EXPECT_EQ(std::tuple(wins.number != 0, counts.calls, counts.memo_hits,
                           counts.states),
                std::tuple(fact.wins, fact.calls, fact.hits, fact.states))
          << solver.id();
    }
  }
  const measure::Counts hard =
      profile_of("can_i_win/array_memo", n_and_total(20, 132)).counts;
  EXPECT_EQ(hard, (measure::Counts{3882809, 2919312, 747203, 1, 1 << 20}));
}

TEST(Variants, NaiveRecursionMakesTheKnownCalls) {
  EXPECT_EQ(
      profile_of("can_i_win/naive_recursion", n_and_total(4, 9)).counts.calls,
      25U);
  EXPECT_EQ(
      profile_of("can_i_win/naive_recursion", n_and_total(10, 40)).counts.calls,
      20109U);
  EXPECT_EQ(
      profile_of("can_i_win/naive_recursion", n_and_total(14, 80)).counts.calls,
      13252646U);
  for (std::int64_t k = 1, power = 1; k <= 7; ++k, power *= 7) {
    EXPECT_EQ(profile_of("nim/naive_recursion", heap(4 * k)).counts.calls,
              (16U * power - 4) / 3);
  }
}

TEST(Variants, RollingWindowHoldsOnlyTwoLayers) {
  EXPECT_EQ(profile_of("can_i_win/rolling_window", n_and_total(16, 90))
                .counts.peak_bytes,
            12870U + 11440U);
  EXPECT_EQ(profile_of("can_i_win/iterative_dp", n_and_total(16, 90))
                .counts.peak_bytes,
            65536U);
}

TEST(Variants, AllMatchTheAnswerTable) {
  for (const catalog::Solver& solver :
       catalog::solvers_of(can_i_win_problem())) {
    Inputs inputs = domain_of(can_i_win_problem()).listed;
    std::erase_if(inputs, [](auto& input) { return input.size > 10; });
    const auto answers = answers_of(solver.id(), inputs).values;
    ASSERT_EQ(answers.size(), inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      ASSERT_EQ(answers[i].value, by_table(inputs[i]))
          << solver.id() << " " << as_typed(inputs[i]);
    }
  }
}

TEST(Variants, TheFastestMatchesTheTableOnEveryLeetCodeInput) {
  const Inputs inputs = domain_of(can_i_win_problem()).listed;
  const Values answers =
      solutions::expected_answers(can_i_win_problem(), inputs);
  ASSERT_EQ(answers.size(), 6020U);
  EXPECT_EQ(std::count(answers.begin(), answers.end(), to_value(true)), 1222);
  for (std::size_t i = 0; i < inputs.size(); ++i)
    ASSERT_EQ(answers[i], by_table(inputs[i]));
}

TEST(Variants, AgreeOnTheWinningMovesOfSeededInputs) {
  std::mt19937 random(1);
  for (const Problem* game : {&can_i_win_problem(), &nim_problem()}) {
    Inputs inputs;
    for (int i = 0; i < 60; ++i) {
      const int n = 1 + static_cast<int>(random() % 10);
      const int total = static_cast<int>(random() % (n * n + 2));
      inputs.push_back(game == &nim_problem() ? heap(total % 25)
                                              : n_and_total(n, total));
    }
    const Values wins = solutions::expected_answers(*game, inputs);
    const auto solvers = catalog::solvers_of(*game);
    const auto first =
        solutions::ask_with_witness(
            *solutions::solution_of(solvers.front().id()), {inputs})
            .values;
    for (const catalog::Solver& solver : solvers) {
      const auto answers = solutions::ask_with_witness(
                               *solutions::solution_of(solver.id()), {inputs})
                               .values;
      for (std::size_t i = 0; i < inputs.size(); ++i) {
        ASSERT_EQ(answers.at(i).witness, first.at(i).witness) << solver.id();
        ASSERT_EQ(answers.at(i).value, wins[i]) << solver.id();
      }
    }
  }
}

TEST(Variants, RefuseWhatTheirTypesCannotHold) {
  using can_i_win::ArrayMemo;
  EXPECT_THROW(can_i_win::first_player_wins<ArrayMemo>(64, 100),
               std::out_of_range);
  EXPECT_THROW(can_i_win::winning_moves<ArrayMemo>(5, -1), std::out_of_range);
}

TEST(Variants, SetsOfOneSizeAreRankedInOrder) {
  can_i_win::Set set = can_i_win::first_of_size(5);
  for (std::uint64_t rank = 0; rank < can_i_win::kChoose[12][5]; ++rank) {
    ASSERT_EQ(can_i_win::rank_of(set), rank);
    set = can_i_win::next_of_same_size(set);
  }
  EXPECT_GE(set, 1U << 12);
}

TEST(Variants, EachHasAHeadingAndAProgram) {
  for (const catalog::Variant& variant : catalog::variants()) {
    const catalog::Heading heading = catalog::heading_of(variant.source);
    EXPECT_FALSE(heading.idea.empty() || heading.time.empty() ||
                 heading.space.empty())
        << variant.name;
    const Problem& problem = *variant.problem;
    const std::string name = program(problem.name + "_" + variant.name);
    const Input example = example_input(problem);
    EXPECT_EQ(
        process::run({{name, as_typed(example)}}).out,
        as_typed(solutions::expected_answers(problem, {example})[0]) + "\n");
    EXPECT_EQ(process::run({{name, "-1", "2", "3", "4", "5"}}).code, 2);
  }
  EXPECT_EQ(process::run({{program("can_i_win_array_memo"), "10", "41"}}).out,
            "true\n");
  EXPECT_EQ(process::run({{program("nim_closed_form"), "2^3"}}).out, "false\n");
  EXPECT_EQ(
      process::run({{program("nim_hash_memo"), "9", "--map", "Absl-Flat"}}).out,
      "true\n");
  EXPECT_TRUE(says(process::run({{program("nim_naive_recursion"), "1e9"}}).err,
                   "stack overflow"));
}

}  // namespace
}  // namespace memolab::tests
