// Reading pasted inputs and statements, and making inputs like them.
#include "harness/inferred/inferred.hpp"

#include <fmt/format.h>

#include "harness/catalog/inputs.hpp"
#include "harness/inferred/program_input.hpp"
#include "harness/input/literals.hpp"
#include "harness/own/choosing.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

std::string reprinted(const std::string& text) {
  return as_typed(list_of(read_printed(text).values));
}

Value random_value(Random& random, int depth) {
  const std::string letters = "ab \"'\\,]=\n";
  switch (random.between(0, depth < 3 ? 5 : 3)) {
    case 0:
      return to_value(random.between(-1'000'000'000'000, 1'000'000'000'000));
    case 1:
      return literal(fmt::format("{}.5", random.between(-9, 9)));
    case 2:
      return literal(random.between(0, 1) == 0 ? "null" : "true");
    case 3: {
      std::string text(random.between(0, 6), ' ');
      for (char& letter : text)
        letter = letters[random.between(0, std::ssize(letters) - 1)];
      return to_value(text);
    }
    default: {
      Values items(random.between(0, 4));
      for (Value& item : items) item = random_value(random, depth + 1);
      return list_of(items);
    }
  }
}

// Some of its characters are replaced by others of its own, and its end may be
// cut.
std::string damaged(std::string text, Random& random) {
  const auto place = [&] { return random.between(0, std::ssize(text) - 1); };
  for (auto left = random.between(1, 6); left > 0; --left)
    text[place()] = text[place()];
  return random.between(0, 3) == 0 ? text.substr(0, place() + 1) : text;
}

TEST(Printed, EachOfLeetCodesFormsGivesTheSameValues) {
  for (const char* text :
       {"nums = [1,-2], s = \"a b\"",
        "Input: nums = [1, -2], s = 'a b'\nOutput: 3", "[1,-2]\n\"a b\"\n",
        "nums =\n[1,-2]\ns =\n“a b”", "nums = {1,−2,}; s = \"a b\""})
    EXPECT_EQ(reprinted(text), R"([[1,-2],"a b"])") << text;
  EXPECT_EQ(reprinted("1e9, 2^31-1, [None,True,0.5], 007"),
            R"([1000000000,2147483647,[null,true,0.5],"007"])");
}

TEST(Printed, AnyValueIsReadBackFromItsTextAndFromTheWire) {
  Random random(27);
  for (int i = 0; i < 2000; ++i) {
    const Value value = random_value(random, 0);
    ASSERT_EQ(read_printed("x = " + as_typed(value)).values, Values{value})
        << as_typed(value);
    const std::string line = request_line({0, {value}});
    wire::Reader reader(line);
    ASSERT_EQ(take(reader), value) << line;
  }
}

TEST(Printed, ADamagedTextIsReadOrRefused) {
  Random random(28);
  int refused = 0;
  for (int i = 0; i < 2000; ++i) {
    const std::string text =
        damaged(R"(grid = [[1,-2],[3.5,null]], s = "a\"b", k = 10^5)", random);
    refused += refusal_of([&] { read_printed(text); }) != "nothing was refused";
  }
  EXPECT_GT(refused, 500);
  EXPECT_LT(refused, 2000);
}

TEST(Printed, ARefusalNamesItsCause) {
  const FileTexts causes{{"[1,2,...]", "cut short"},
                         {"[1,2", "cut short"},
                         {"[1 2]", "a comma"},
                         {"[a]", "quotation marks"},
                         {std::string(100'000, '['), "limit of 8"},
                         {std::string(kLargestInput + 1, '1'), "limit of 16"}};
  for (const auto& [text, cause] : causes)
    EXPECT_TRUE(
        says(refusal_of([&, &text = text] { read_printed(text); }), cause));
  EXPECT_TRUE(says(refusal_of([] {
                     fitted(read_first_value("[1,null,null,2]"),
                            {Value::kNumber, 1, 9, Type::kTree});
                   }),
                   "item 4 of the tree has no parent"));
}

TEST(Agreement, OnlyFractionsAreComparedWithATolerance) {
  const auto same = [](const char* one, const char* other,
                       Freedom freedom = Freedom::kNone) {
    return agree(read_first_value(one), read_first_value(other), freedom);
  };
  EXPECT_TRUE(same("[0.500001,2]", "[0.5,2.0]"));
  EXPECT_FALSE(same("0.5001", "0.5"));
  EXPECT_FALSE(same("100000000000000000001", "100000000000000000002"));
  EXPECT_FALSE(same("[]", "0"));
  EXPECT_FALSE(same("[1,2]", "[2,1]"));
  EXPECT_TRUE(same("[[1,2],[3]]", "[[3],[2,1]]", Freedom::kOrder));
  EXPECT_TRUE(same("\"aba\"", "\"bab\"", Freedom::kAllButLength));
}

Problem inferred_from(const std::string& example,
                      const std::string& limits = "") {
  Problem problem = own::problem_for({"solve", read_printed(example).names});
  inferred::Given given{.inputs = {example}};
  if (!limits.empty())
    given = {.statement = inferred::read_statement(fmt::format(
                 "Input: {}\nOutput: 1\nConstraints:\n{}", example, limits))};
  inferred::complete(problem, given);
  return problem;
}

bool allows(const Problem& problem, const std::string& input) {
  return is_valid(problem, read_printed(input).values);
}

TEST(Statement, MarkdownAndPlainTextReadAlike) {
  for (const char* page :
       {"Example 1:\n\nInput: n = 2\nOutput: 3\nExplanation: "
        "no\n\nConstraints:\n\n1 <= n <= 105\nFollow up: why?",
        "**Example 1:**\n```\n**Input:** n = 2\n**Output:** 3\n```\n### "
        "Constraints:\n* `1 <= n <= 10^5`\n",
        "<pre><strong>Input:</strong> n = 2\n<strong>Output:</strong> "
        "3</pre><p>Constraints:</p><li>1 &lt;= n &lt;= 10<sup>5</sup></li>",
        "Input:\nn = 2\nOutput:\n3\n\nConstraints\n1 ≤ n ≤ 10⁵"}) {
    const inferred::Statement statement = inferred::read_statement(page);
    ASSERT_EQ(statement.examples.size(), 1U) << page;
    EXPECT_EQ(statement.examples[0].input + statement.examples[0].output,
              "n = 2\n3\n");
    EXPECT_EQ(statement.limits, Words{"1 <= n <= 10^5"});
  }
}

TEST(Statement, ALostSuperscriptIsRestoredAndReported) {
  const inferred::Statement lost = inferred::read_statement(
      "Constraints:\n-231 <= x <= 231 - 1\n1 <= n <= 100");
  EXPECT_EQ(lost.limits, (Words{"-2^31 <= x <= 2^31 - 1", "1 <= n <= 100"}));
  EXPECT_EQ(lost.readings, Words{"231 as 2^31"});
  EXPECT_EQ(
      inferred::read_statement("Constraints:\nx <= 105\nn <= 10^5").limits[0],
      "x <= 105");
}

struct Limited {
  const char *example, *limits, *outside;
};
const std::vector<Limited> kLimited{
    {"nums = [3,1,2], k = 2", "1 <= k <= nums.length <= 50\n-9 <= nums[i] <= 9",
     "[1], 2"},
    {"grid = [[0,1],[1,1]]",
     "m == grid.length\nn == grid[i].length\n1 <= m, n <= 900\n1 <= m * n <= "
     "1000\ngrid[i][j] is either 0 or 1.",
     "[[0,1],[1]]"},
    {R"(s = "ab", words = ["a","b"])",
     "1 <= s.length, words.length <= 30\n1 <= words[i].length <= 5\ns and "
     "words[i] consist of only lowercase English letters.\nAll the strings of "
     "words are unique.",
     R"("ab", ["a","a"])"},
    {"days = [1,4,6]",
     "1 <= days.length <= 365\n1 <= days[i] <= 365\ndays is in strictly "
     "increasing order.",
     "[4,4]"},
    {"pairs = [[1,2],[2,5]]",
     "1 <= pairs.length <= 99\npairs[i] = [lefti, righti]\n-10 <= lefti < "
     "righti <= 10",
     "[[3,3]]"},
    {"n = 3, edges = [[0,1],[1,2]]",
     "2 <= n <= 60\nedges.length == n - 1\nedges[i].length == 2\n0 <= "
     "edges[i][0], edges[i][1] < n\nedges represents a valid tree.",
     "3, [[0,1],[1,0]]"},
    {"rods = [1,2,3]",
     "1 <= rods.length <= 20\n1 <= rods[i] <= 1000\nsum(rods[i]) <= 1500",
     "[800,800]"}};

TEST(Limits, EveryKindIsUnderstoodAndKept) {
  Random random(29);
  for (const auto& [example, limits, outside] : kLimited) {
    const Problem problem = inferred_from(example, limits);
    const Inference& inference = problem.inferred.value();
    EXPECT_EQ(inference.unread, Words{});
    EXPECT_TRUE(allows(problem, example));
    EXPECT_FALSE(allows(problem, outside)) << outside;
    std::set<Input> made;
    for (std::int64_t size = 1; size < 40; ++size) {
      if (const auto input = inference.draw(size, random)) made.insert(*input);
    }
    EXPECT_GT(made.size(), 15U) << example;
    EXPECT_GE(inference.largest.at(1)().value_or(Input{}).size, 20) << example;
  }
}

TEST(Limits, TheLargestInputReachesThem) {
  const Input input =
      inferred_from("nums = [3,1,2]",
                    "1 <= nums.length <= 105\n0 <= nums[i] <= 400")
          .inferred.value()
          .largest.at(7)()
          .value();
  EXPECT_EQ(input.arguments[0].items, Values(100'000, to_value(400)));
}

TEST(
    Limits,
    OneThatIsNotUnderstoodOrThatAnExampleBreaksIsNamedAndLeavesNoLargestInput) {
  for (const std::string line :
       {"It is guaranteed that you can reach nums[n - 1]", "nums[i] <= 2",
        "nums contains a peak"}) {
    const Inference inference =
        inferred_from("nums = [3,1,2]", "1 <= nums.length <= 9\n" + line)
            .inferred.value();
    EXPECT_EQ(inference.unread, Words{line});
    EXPECT_TRUE(inference.largest.empty());
  }
}

TEST(Limits, ADamagedStatementGivesOnlyInputsThatItAllows) {
  Random random(30);
  int made = 0;
  for (int i = 0; i < 300; ++i) {
    const Limited& one = kLimited[i % kLimited.size()];
    const Problem problem =
        inferred_from(one.example, damaged(one.limits, random));
    if (const auto input = problem.inferred.value().draw(6, random)) {
      ++made;
      ASSERT_TRUE(is_within_limits(problem, *input));
    }
  }
  EXPECT_GT(made, 150);
}

TEST(Examples, TheirShapeIsKept) {
  const Problem tied =
      inferred_from("weights = [3,1,2], values = [5,9,7], n = 3");
  EXPECT_TRUE(allows(tied, "[1,1], [2,2], 2"));
  EXPECT_FALSE(allows(tied, "[1,1], [2], 2"));
  EXPECT_FALSE(allows(tied, "[1,1], [2,2], 1"));
  EXPECT_FALSE(allows(inferred_from("nums = [-1,0,3,5,9]"), "[2,1]"));
  EXPECT_TRUE(allows(inferred_from("nums = [1,2,5]"), "[2,1]"));
  EXPECT_EQ(
      as_typed(
          inferred_from(R"(s = "aab")").inferred.value().shapes[0](9).value()),
      R"("aaaaaabbb")");
  EXPECT_EQ(as_typed(inferred_from("rows = [[1],[1,1],[1,1,1]]")
                         .inferred.value()
                         .shapes[0](2)
                         .value()),
            "[[1],[1,1]]");
}

TEST(Examples, TheUsersOwnBoundReplacesTheAssumedOne) {
  Problem problem = own::problem_for({"solve", {"nums"}});
  inferred::complete(problem,
                     {.inputs = {"[3,1,2]"}, .limits = {"nums[i] >= -2"}});
  EXPECT_TRUE(allows(problem, "[-2,9]"));
  EXPECT_FALSE(allows(problem, "[-3]"));
  EXPECT_FALSE(allows(problem, "[10]"));
}

TEST(ProgramInput, ACountMakesAListAndTheTextComesBack) {
  for (const auto& [text, values] :
       FileTexts{{"3 10\n4 5 6\n", "[3,10,[4,5,6]]"},
                 {"3 8\n3 30\n4 50\n5 60\n", "[3,8,[[3,30],[4,50],[5,60]]]"},
                 {"2\n..\n.*\n", R"([2,["..",".*"]])"},
                 {"LOVE\nMOVIE\n", R"(["LOVE","MOVIE"])"}}) {
    const inferred::ProgramInput input = inferred::read_program_input(text);
    EXPECT_EQ(as_typed(list_of(input.printed.values)), values);
    EXPECT_EQ(input.text_of(input.printed.values), text);
  }
}

}  // namespace
}  // namespace memolab::tests
