// What was released keeps working. consumer/ tries the headers and the macros,
// and the tests of each stored file open the old formats.
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

testing::AssertionResult has_fields(const Json& object,
                                    const std::string& names) {
  for (const std::string& name : split(names, ' ')) {
    if (!object.contains(name))
      return testing::AssertionFailure() << name << " is not in " << object;
  }
  return testing::AssertionSuccess();
}

TEST(Released, EveryTargetAndProgramIsStillThere) {
  const std::string listing = memolab({"list", "--json"}).out;
  for (const std::string& name : split(
           "can_i_win_naive_recursion can_i_win_string_key_memo "
           "can_i_win_vector_bitmask_memo can_i_win_pure_bitmask_memo "
           "can_i_win_array_memo can_i_win_iterative_dp "
           "can_i_win_rolling_window can_i_win_bit_parallel "
           "nim_naive_recursion nim_hash_memo nim_array_memo nim_iterative_dp "
           "nim_rolling_window nim_cycle_detection nim_closed_form",
           ' ')) {
    EXPECT_TRUE(says(listing, "\"memolab::" + name + "\""));
    EXPECT_TRUE(fs::exists(program(name)));
  }
}

TEST(Released, EveryJsonFieldOfTheGamesIsStillThere) {
  EXPECT_TRUE(has_fields(
      memolab_json({"list"})["variants"][0],
      "game name maps target program largest_input idea time space"));
  EXPECT_TRUE(has_fields(memolab_json({"solve", "nim", "5"}),
                         "game input answer witness variant "
                         "map seconds peak_bytes"));
  const Json race = memolab_json({"race", "464", "4", "9"});
  EXPECT_TRUE(
      has_fields(race, "game input time_limit_seconds memory_limit_bytes"));
  EXPECT_TRUE(has_fields(race["results"][0],
                         "variant map verdict detail answer seconds "
                         "peak_bytes near_limit estimated_seconds"));
  const Json trace =
      memolab_json({"trace", "464", "4", "9", "--variant", "string_key_memo"});
  EXPECT_TRUE(has_fields(trace,
                         "game input variant map answer calls "
                         "memo_hits states not_drawn"));
  EXPECT_TRUE(
      has_fields(trace["nodes"][2],
                 "position label parent depth hit stored answer calls"));
  EXPECT_EQ(trace["nodes"][2]["position"], 3);
  EXPECT_TRUE(has_fields(trace["writes"][0], "position label answer"));
}

TEST(LongReleased, CompareRunsTheWorkersOfVersionOne) {
  if (!process::run({.words = {"git", "cat-file", "-e", "1fb93f1"},
                     .folder = source_folder()})
           .succeeded())
    GTEST_SKIP() << "it needs the repository's history";
  const TempFolder cache;
  const process::Outcome outcome =
      memolab({"compare", "1fb93f1", measure::this_build().folder, "--filter",
               "/array_memo", "--threshold", "100%", "--json"},
              source_folder(), {"XDG_CACHE_HOME=" + cache.path().string()});
  ASSERT_EQ(outcome.code, 0) << outcome.err << outcome.out;
  std::map<std::string, Json> results;
  const Json all = parse_json(outcome.out)["results"];
  for (const Json& result : all) results[result["name"]] = result;
  EXPECT_GT(results.at("can_i_win/array_memo")["ratio"], 0);
  EXPECT_GT(results.at("nim/array_memo")["ratio"], 0);
  EXPECT_GT(results.at("coin_change/array_memo")["ratio"], 0);
  EXPECT_TRUE(says(memolab({"compare", "85cb780", "1fb93f1"}, source_folder(),
                           {"XDG_CACHE_HOME=" + cache.path().string()})
                       .err,
                   "is too old"));
}

}  // namespace
}  // namespace memolab::tests
