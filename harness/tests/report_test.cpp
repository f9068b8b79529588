#include "harness/pages/page.hpp"
#include "harness/report/findings.hpp"
#include "harness/report/map_findings.hpp"
#include "harness/report/summary.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

std::string findings_for(double memo_seconds, double array_seconds) {
  bench::Run run;
  for (const auto& [variant, seconds] :
       {std::pair{"hash_memo", memo_seconds}, {"array_memo", array_seconds}}) {
    run.benchmarks.push_back({variant,
                              "",
                              "",
                              {&nim_problem(), heap(100)},
                              bench::Status::kOk,
                              "",
                              1,
                              {0.98 * seconds, seconds, 1.02 * seconds}});
  }
  return in_words(report::findings(run, nim_problem()));
}

TEST(Findings, FollowTheDataWhereverItLeads) {
  EXPECT_TRUE(
      says(findings_for(3, 1), "array_memo is 3.0× faster than hash_memo"));
  EXPECT_TRUE(
      says(findings_for(1, 2), "array_memo is 2.00× slower than hash_memo"));
  EXPECT_TRUE(says(findings_for(1, 2), "hash_memo takes 1.00 s: the fastest"));
  EXPECT_TRUE(says(findings_for(1, 1.03), "array_memo ties with hash_memo"));
  EXPECT_TRUE(
      says(findings_for(1, 1.03), "hash_memo and array_memo tie for fastest"));
}

// Integer keys on each map, with these times; the flat ones allocate little.
bench::Run run_of_maps(
    const std::vector<std::tuple<std::string, std::string, double>>& times) {
  bench::Run run;
  for (const auto& [map, experiment, seconds] : times) {
    run.benchmarks.push_back(
        {.variant = "pure_bitmask_memo",
         .map = map,
         .experiment = experiment,
         .workload = {&can_i_win_problem(), n_and_total(16, 90)},
         .samples = {0.98 * seconds, seconds, 1.02 * seconds},
         .counts = measure::Counts{
             .states = 900, .allocations = contains(map, "flat") ? 9U : 900U}});
  }
  return run;
}

TEST(Findings, NameTheMapToChooseWithItsInputItsTiesAndTheReason) {
  const bench::Run run = run_of_maps(
      {{"std", "", 3}, {"boost_flat", "", 1}, {"absl_flat", "", 1.02}});
  EXPECT_EQ(report::map_advice(run, false),
            "For integer keys, choose boost_flat or absl_flat. On Can I Win, n "
            "= 16, total 90, boost_flat is 3.0× faster than std. It makes 9 "
            "allocations where std makes 900.");
  EXPECT_EQ(report::map_advice(run, true), "");
  EXPECT_TRUE(says(
      in_words(report::findings(run, can_i_win_problem())),
      "On n = 16, total 90, boost_flat and absl_flat tie as the fastest maps"));
  EXPECT_TRUE(
      says(report::map_advice(
               run_of_maps({{"std", "", 1.02}, {"boost_flat", "", 1}}), false),
           "keep std"));
}

TEST(Findings, SayWhetherItIsTheHashFunction) {
  for (const auto& [with_one_hash, answer] :
       {std::pair{1.0, "mostly"}, {2.0, "partly"}, {4.0, "not"}}) {
    const bench::Run run = run_of_maps({{"std", "", 4},
                                        {"boost", "", 1},
                                        {"std", "same_hash", with_one_hash},
                                        {"boost", "same_hash", 1},
                                        {"std", "reserved", 4.1}});
    const std::string text = report::experiments_answer(
        run, report::map_grid(run, can_i_win_problem()));
    EXPECT_TRUE(
        says(text, std::string("It is ") + answer + " the hash function"));
    EXPECT_TRUE(says(text, "makes no map faster"));
  }
}

TEST(Findings, SayHowFarTheRunCanBeTrusted) {
  bench::Run run =
      run_of_maps({{"std", "", 1}, {"boost", "", 1}, {"absl_flat", "", 1}});
  run.benchmarks[0].samples = {1, 2, 3};
  run.benchmarks[1].status = bench::Status::kError;
  EXPECT_TRUE(says(report::trust_text(run), "1 of 2 vary by more than 10%"));
  EXPECT_TRUE(says(report::trust_text(run), "1 benchmark failed"));
}

TEST(Report, JoinsRunsFromOneMachineAndSaysSo) {
  const TempFolder folder;
  const std::string whole = fixture("formats/run_1.json");
  Json later = parse_json(read_file(whole));
  later["benchmarks"] = Json::array({later["benchmarks"][0]});
  later["benchmarks"][0]["variant"] = "my_idea";
  write_file(folder / "later.json", json_text(later));
  EXPECT_TRUE(says(
      memolab({"report", whole, "later.json", "--out", "a.md"}, folder.path())
          .err,
      "This joins run_1.json"));
  EXPECT_TRUE(says(read_file(folder / "a.md"), "my_idea"));
  later["machine"]["id"] = "another";
  write_file(folder / "later.json", json_text(later));
  EXPECT_TRUE(says(memolab({"report", whole, "later.json"}, folder.path()).err,
                   "another machine"));
}

TEST(Report, RefusesWhatItCannotUseAndWritesNothing) {
  const TempFolder folder;
  write_file(folder / "bad.json", "{\"format_version\": 1, \"kind\": \"run\"}");
  EXPECT_TRUE(
      says(memolab({"report"}, folder.path()).err, "try: memolab bench"));
  EXPECT_TRUE(says(memolab({"report", "bad.json"}, folder.path()).err,
                   "is damaged: the field 'date' is missing"));
  EXPECT_EQ(memolab({"report", fixture("formats/run_1.json"), "--out", "a.pdf"},
                    folder.path())
                .code,
            2);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace memolab::tests
