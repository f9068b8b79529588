// What holds for every problem, and for the values that carry its inputs.
#include "harness/catalog/inputs.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

TEST(Problems, DeclareInputsThatMeetTheirOwnRules) {
  for (const Problem& problem : catalog::problems()) {
    SCOPED_TRACE(problem.name);
    ASSERT_EQ(problem.parameters.size(), problem.types.size());
    for (const Input& input : problem.small())
      EXPECT_TRUE(is_valid(problem, input.arguments)) << as_typed(input);
    for (const Inputs& inputs :
         {problem.edges(), problem.hard(), {race_input(problem)}}) {
      for (const Input& input : inputs)
        ASSERT_TRUE(is_within_limits(problem, input)) << abridged(input);
    }
    for (const std::int64_t size : sizes_of(problem).full)
      EXPECT_EQ(input_of_size(problem, size).size, size);
  }
}

TEST(Problems, ReadBackWhatTheyPrint) {
  for (const Problem& problem : catalog::problems()) {
    for (const Input& input : problem.edges())
      ASSERT_TRUE(parse_input(problem, {as_typed(input)}) == input)
          << abridged(input);
  }
}

TEST(Problems, EveryVariantAgreesOnTheSmallInputs) {
  for (const Problem& problem : catalog::problems()) {
    const Inputs inputs = problem.small();
    const Values expected = solutions::expected_answers(problem, inputs);
    for (const catalog::Solver& solver : catalog::steps_of(problem)) {
      const auto answers = answers_of(solver.id(), inputs).values;
      ASSERT_EQ(answers.size(), inputs.size()) << solver.id();
      for (std::size_t i = 0; i < inputs.size(); ++i)
        ASSERT_EQ(answers[i].value, expected[i])
            << solver.id() << " " << as_typed(inputs[i]);
    }
  }
}

TEST(Problems, TheLimitsGiveTheDomain) {
  EXPECT_EQ(domain_of(can_i_win_problem()).listed.size(), 6020U);
  EXPECT_EQ(domain_of(nim_problem()).swept.value().most, 2147483647);
  EXPECT_EQ(limits_text(can_i_win_problem()),
            "n from 1 to 20; total from 0 to 300");
}

TEST(Problems, TakeASizeInPlaceOfAnInput) {
  EXPECT_EQ(memolab_json({"solve", "464", "--size", "20"})["input"],
            Json({20, 132}));
  EXPECT_TRUE(says(memolab({"solve", "464", "--size", "0"}).err, "at least 1"));
  EXPECT_TRUE(
      says(memolab({"solve", "464", "--size", "1e12"}).err, "up to 65,535"));
  EXPECT_EQ(memolab({"solve", "nim", "5", "--size", "5"}).code, 2);
}

Value random_value(Random& random, int depth) {
  const std::int64_t kind = random.between(0, depth > 0 ? 2 : 1);
  if (kind == 0)
    return to_value(random.between(INT64_MIN, INT64_MAX) >>
                    random.between(0, 63));
  std::string text;
  Values items;
  for (auto length = random.between(0, 5); length > 0; --length) {
    text += static_cast<char>(random.between(0, 1)
                                  ? random.between(0, 255)
                                  : " \n%#\""[random.between(0, 4)]);
    if (kind == 2) items.push_back(random_value(random, depth - 1));
  }
  return kind == 1 ? to_value(text) : list_of(items);
}

TEST(Wire, CarriesAnyValuesOnOneLine) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const Values values{random_value(random, 2), random_value(random, 2)};
    const std::string line = request_line({0, values});
    ASSERT_EQ(line.find('\n'), line.size() - 1);
    wire::Reader reader(line);
    ASSERT_EQ(take_rest(reader), values) << line;
  }
}

TEST(Wire, ARequestIsItsArgumentsOnOneLine) {
  EXPECT_EQ(request_line(heap(12)), "12\n");
  EXPECT_EQ(request_line(n_and_total(20, 132)), "20 132\n");
}

TEST(Wire, WrongAnswersChangeTheSumOfABlock) {
  const auto sum = [](long long first, long long last, auto is_wrong) {
    std::string line;
    wire::put_sum(
        first, last, [&](long long n) { return (n % 4 != 0) != is_wrong(n); },
        [&](std::string_view part) { line += part; });
    return wire::Reader(line).number();
  };
  const auto never = [](long long /*n*/) { return false; };
  const long long right = sum(1, 1024, never);
  EXPECT_EQ(sum(1024, 1, never), right);
  for (long long wrong = 1; wrong <= 1024; ++wrong) {
    ASSERT_NE(sum(1, 1024, [&](long long n) { return n == wrong; }), right);
    ASSERT_NE(sum(1, 1024, [&](long long n) { return (n & wrong) == wrong; }),
              right);
  }
}

}  // namespace
}  // namespace memolab::tests
