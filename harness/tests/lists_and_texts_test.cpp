// The problems whose inputs are lists and texts, as a user meets them.
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

Json solved(const std::string& problem, Words words) {
  words.insert(words.begin(), {"solve", problem});
  return memolab_json(words);
}

TEST(Lists, AreReadAsPeopleTypeOrPasteThem) {
  for (const Words& typed : std::vector<Words>{
           {"[1,2,5]", "11"},
           {"1,2,5", "11"},
           {"[1,", "2,", "5]", "11"},
           {"1 2 5", "11"},
           {"{1,2,5}", "11"},
           {"coins = [1,2,5], amount = 11"},
           {"Input:", "coins", "=", "[1,2,5],", "amount", "=", "11"},
           {"amount=11", "coins=1,2,5"}}) {
    const Json result = solved("coin_change", typed);
    EXPECT_EQ(result["input"], parse_json("[[1,2,5],11]")) << typed[0];
    EXPECT_EQ(result["witness"], Json({5, 5, 1}));
  }
}

TEST(Lists, AreRefusedWithTheCause) {
  const std::map<Words, std::string> causes{
      {{"[1,0]", "3"}, "at least 1"},
      {{"[1,2]", "-3"}, "is negative"},
      {{"[1,-2]", "3"}, "is negative"},
      {{"1", "2", "5", "11"}, "takes two arguments"},
      {{"[1,2", "3"}, "closing bracket"},
      {{"11", "1,2,5"}, "argument 2, amount: "},
      {{"1,000,5", "3"}, "ambiguous"},
      {{"[2147483648]", "3"}, "too large"},
      {{"[1]", "2e9"}, "up to 1,000,000,000"}};
  for (const auto& [typed, cause] : causes) {
    Words words{"solve", "coin_change"};
    words.insert(words.end(), typed.begin(), typed.end());
    const process::Outcome outcome = memolab(words);
    EXPECT_EQ(outcome.code, 2) << cause;
    EXPECT_TRUE(says(outcome.err, cause));
  }
}

TEST(Texts, AreReadAsPeopleTypeOrPasteThem) {
  for (const Words& typed :
       std::vector<Words>{{"horse", "ros"},
                          {"horse ros"},
                          {R"(word1 = "horse", word2 = "ros")"},
                          {"word1", "=", "horse,", "word2", "=", "ros"},
                          {"“horse”", "“ros”"}}) {
    EXPECT_EQ(solved("edit_distance", typed)["input"],
              Json::array({"horse", "ros"}))
        << typed[0];
  }
  EXPECT_EQ(solved("72", {"", "abc"})["answer"], 3);
  EXPECT_EQ(solved("72", {R"("")", R"("")"})["answer"], 0);
  EXPECT_TRUE(says(memolab({"solve", "72", "c", "cab"}).out,
                   "insert b after 1, insert a after 1"));
  EXPECT_EQ(solved("72", {"a b", "a,b"})["answer"], 1);
  EXPECT_TRUE(says(memolab({"solve", "72", "café", "cafe"}).out, "bytes"));
}

TEST(Texts, ACommaBetweenBareWordsIsAmbiguous) {
  EXPECT_TRUE(says(memolab({"solve", "72", "horse,", "ros"}).err, "ambiguous"));
  EXPECT_EQ(solved("72", {R"("horse,")", "ros"})["answer"], 4);
}

TEST(Texts, NaiveRecursionMakesTheCallsThatDelannoyNumbersGive) {
  EXPECT_EQ(memolab_json({"trace", "72", "abc", "abd", "--variant",
                          "naive_recursion"})["calls"],
            94);
}

TEST(Texts, AWriteNamesTheThreeCellsThatItRead) {
  const Json last = memolab_json({"trace", "72", "ab", "b", "--variant",
                                  "iterative_dp"})["writes"]
                        .back();
  EXPECT_EQ(last["position"], Json({2, 1}));
  EXPECT_EQ(last["reads"], parse_json("[[1,1],[2,0],[1,0]]"));
  EXPECT_TRUE(contains(
      memolab({"trace", "72", "cat", "cut", "--variant", "iterative_dp"}).out,
      "\na |  1  1  2\nt |  2  2  1\n"));
}

TEST(SlowShrink, AKeyThatCollidesOnlyOnTheLongestShiftedWordsIsCaught) {
  EXPECT_TRUE(
      gets(judge_text(replace_all(read_file(fixture("right/edit_memo.cpp")),
                                  "i * 501", "i * 499"),
                      {}),
           "WA"));
}

TEST(SlowShrink, AWrongAnswerOnLongInputsComesSmallAndWithItsWitness) {
  const std::string right = read_file(fixture("right/coins_table.cpp"));
  const Json result = judge_text(
      replace_all(right, "coin > rest", "coin > rest || coin > 99"), {});
  EXPECT_TRUE(gets(result, "WA", "The least number of coins is 1: "));
  EXPECT_EQ(result["input"][0].size(), 1U);
  const Json edits =
      judge_text(replace_all(read_file(fixture("right/edit_table.cpp")),
                             "!= b[j - 1]", "!= b[j - 1] || i > 9"),
                 {});
  EXPECT_TRUE(gets(edits, "WA", "The least number of edits is"));
  EXPECT_EQ(edits["input"][0].get<std::string>().size(), 10U);
}

}  // namespace
}  // namespace memolab::tests
