#include "harness/report/report.hpp"

#include "harness/bench/run_file.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/pages/page.hpp"
#include "harness/report/figures.hpp"
#include "harness/report/findings.hpp"
#include "harness/report/map_findings.hpp"
#include "harness/report/summary.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

// Nine rounds that differ a little, or else a lot.
timing::Samples rounds_of(double seconds, bool is_noisy = false) {
  timing::Samples samples;
  for (int i = -4; i <= 4; ++i)
    samples.push_back(seconds * (1 + i * (is_noisy ? 0.2 : 1e-3 / seconds)));
  return samples;
}

std::string findings_for(double memo_seconds, double array_seconds) {
  bench::Run run;
  for (const auto& [variant, seconds] :
       {std::pair{"hash_memo", memo_seconds}, {"array_memo", array_seconds}}) {
    run.benchmarks.push_back({.variant = variant,
                              .map = "",
                              .experiment = "",
                              .workload = {&nim_problem(), heap(100)},
                              .samples = rounds_of(seconds),
                              .session = 1});
  }
  return in_words(report::findings(run, nim_problem()));
}

TEST(Findings, FollowTheDataWhereverItLeads) {
  EXPECT_TRUE(says(findings_for(3, 1),
                   "array_memo is 3.00× ±1% faster than hash_memo"));
  EXPECT_TRUE(says(findings_for(1, 2),
                   "array_memo is 2.00× ±1% slower than hash_memo"));
  EXPECT_TRUE(says(findings_for(1, 2), "hash_memo takes 1.00 s: the least"));
  EXPECT_TRUE(says(findings_for(1, 1.03), "array_memo ties with hash_memo"));
}

TEST(Libraries, TheBestOnEachShapeCountsAndALossIsNamed) {
  const Problem& problem = catalog::choose_problem("edit_distance");
  REQUIRE_OR_SKIP(catalog::find_variant(problem, "edlib") &&
                      catalog::find_variant(problem, "wfa2"),
                  "edlib and WFA2");
  bench::Run run;
  for (const auto& [variant, shape, seconds] :
       {std::tuple{"adaptive", "alike", 1.0},
        {"adaptive", "unlike", 4},
        {"edlib", "alike", 20},
        {"edlib", "unlike", 2},
        {"wfa2", "alike", 8},
        {"wfa2", "unlike", 9}}) {
    run.benchmarks.push_back({.variant = variant,
                              .map = "",
                              .experiment = "",
                              .workload = {.problem = &problem,
                                           .input = {16, {}},
                                           .contrast = shape,
                                           .batch = 10},
                              .samples = rounds_of(seconds),
                              .session = 1});
  }
  const std::string text = report::as_markdown(run);
  EXPECT_TRUE(says(text, "| 16 | alike | 100 ms | wfa2: 800 ms | 8.0"));
  EXPECT_TRUE(says(text, "on 1 of 2 shapes. Their geometric mean: 2.00×"));
  EXPECT_TRUE(says(text, "slower than edlib (length 16, unlike)"));
  EXPECT_EQ(run.base_of(run.benchmarks.back()), &run.benchmarks[1]);
}

TEST(Report, InBriefHasEachProblemAndTheMapsOnTwoScreens) {
  const bench::Run run = bench::read_run(source_folder() / "results/run.json");
  const std::string text = report::in_brief(run);
  for (const Problem* problem : run.problems())
    EXPECT_TRUE(says(text, problem->title + ", "));
  EXPECT_TRUE(says(text, "The map for integer keys"));
  EXPECT_LE(lines_of(text).size(), 48U);
}

TEST(Findings, DoNotTakeWhatWasNotCountedForZero) {
  const bench::Run run = bench::read_run(source_folder() / "results/run.json");
  for (const Problem* problem : run.problems())
    EXPECT_FALSE(
        contains(in_words(report::findings(run, *problem)), " 0 positions"));
}

TEST(PlainNumbers, HaveTheirUnitsInTheHeadings) {
  const view::Table table{
      "",
      {"name", "time", "calls", "least", "gain"},
      "lrrll",
      {{"2 s", "108 µs (1.5× ±3%)", "3,882,809", "a: 1.50 KiB",
        "2.0× ±6% slower"},
       {"=1", "cut off", "-", "b: 0 B; ties with c", "4× (2.0–5.0) slower"},
       {"10,000 stones", "2.50 min", "7", "-", "1,200× ±9% faster"}}};
  EXPECT_EQ(view::as_csv(report::in_plain_numbers(table, "")),
            "\uFEFFname,time (s),time (×),time (± %),time (note),calls,least "
            "(bytes),least (note),"
            "gain (× faster),gain (± %),gain (× from),gain (× to)\n"
            "2 s,0.000108,1.5,3,,3882809,1536,a,0.5,6,,\n"
            "'=1,,,,cut off,,0,\"b; ties with c\",0.25,,0.2,0.5\n"
            "\"10,000 stones\",150,,,,7,,,1200,9,,\n");
}

using MapTimes = std::vector<std::tuple<std::string, std::string, double>>;

// Integer keys on each map, with these times; the flat ones allocate little.
void add_maps(bench::Run& run, const Problem& problem, const MapTimes& times,
              Bytes heap_bytes = 27'000) {
  for (const auto& [map, experiment, seconds] : times) {
    run.benchmarks.push_back(
        {.variant = solutions::in_role(problem, "integer_key")->traits.name,
         .map = map,
         .experiment = experiment,
         .workload = {&problem, input_of_size(problem, 16)},
         .samples = rounds_of(seconds),
         .counts = measure::Counts{.states = 900,
                                   .allocations = map == "std" ? 900U : 9U,
                                   .peak_bytes = heap_bytes},
         .session = 1});
  }
}

bench::Run run_of_maps(const MapTimes& times) {
  bench::Run run;
  add_maps(run, can_i_win_problem(), times);
  return run;
}

Json advice_of(const bench::Run& run) { return report::as_json(run)["advice"]; }

TEST(Advice, WeighsEveryProblemAndSaysWhereItsMapLoses) {
  bench::Run run = run_of_maps(
      {{"std", "", 4}, {"node", "", 1.5}, {"flat", "", 2}, {"twin", "", 2.02}});
  add_maps(run, nim_problem(),
           {{"std", "", 2}, {"node", "", 3}, {"flat", "", 1}, {"twin", "", 1}});
  add_maps(run, catalog::choose_problem("coin_change"),
           {{"std", "", 1}, {"flat", "", 2}}, 9 * kMiB);
  const Json advice = advice_of(run);
  ASSERT_EQ(advice.size(), 2U);
  EXPECT_EQ(Json({advice[0]["key"], advice[0]["states"], advice[0]["map"]}),
            Json({"integer", "few", "flat"}));
  EXPECT_EQ(advice[0]["ties"], Json({"twin"}));
  EXPECT_EQ(advice[1]["states"], "many");
  EXPECT_EQ(advice[1]["map"], "std");
  const std::string text = report::as_text(run, false);
  EXPECT_TRUE(says(text, "integer few flat 2.00× ±1% faster"));
  EXPECT_TRUE(
      says(text, "30 bytes, against 30 on std, and 1.0 fewer allocations"));
  EXPECT_TRUE(says(text, "It loses to node on Can I Win (1.33×"));
}

TEST(Advice, NamesTheSmallerOfTwoMapsThatTieWhicheverIsAhead) {
  for (const double seconds : {0.98, 1.02}) {
    bench::Run run = run_of_maps({{"std", "", 2}, {"large", "", 1}});
    add_maps(run, can_i_win_problem(), {{"small", "", seconds}}, 9'000);
    EXPECT_EQ(advice_of(run).at(0)["map"], "small");
  }
}

TEST(Advice, IsNotGivenWhereNothingIsSettled) {
  bench::Run run = run_of_maps({{"std", "", 1}, {"flat", "", 1}});
  EXPECT_EQ(advice_of(run).at(0)["ties"], Json({"flat"}));
  run.benchmarks[1].samples = rounds_of(0.8, true);
  EXPECT_EQ(advice_of(run), Json::array());
  EXPECT_TRUE(says(report::as_markdown(run), "with few states, not settled"));
  EXPECT_TRUE(says(report::trust_text(run), "1 of 1 are not settled"));
}

TEST(Advice, IsNotGivenOfTimesThatWereNotTakenInTurns) {
  bench::Run run = run_of_maps({{"std", "", 9}, {"flat", "", 1}});
  for (bench::Measurement& measured : run.benchmarks) measured.session = 0;
  EXPECT_EQ(advice_of(run), Json::array());
  EXPECT_TRUE(says(report::as_markdown(run), "no tie and no choice of map"));
  // Joined with newer ones, their larger input does not displace those.
  for (bench::Measurement& measured : run.benchmarks)
    measured.workload.input = n_and_total(20, 132);
  add_maps(run, can_i_win_problem(), {{"std", "", 1}, {"flat", "", 2}});
  EXPECT_EQ(advice_of(run).at(0)["map"], "std");
  EXPECT_TRUE(says(report::trust_text(run), "2 of 4 benchmarks were not"));
}

TEST(Findings, SayWhetherItIsTheHashFunction) {
  for (const auto& [with_one_hash, answer] :
       {std::pair{1.0, "mostly"}, {2.5, "partly"}, {4.0, "not come"}}) {
    const bench::Run run = run_of_maps({{"std", "", 4},
                                        {"boost", "", 1},
                                        {"std", "same_hash", with_one_hash},
                                        {"boost", "same_hash", 1},
                                        {"std", "reserved", 4.1}});
    const std::string text = report::experiments_answer(
        run, report::map_grids(run, can_i_win_problem()).at(0));
    EXPECT_TRUE(says(text, std::string(answer) + " from the hash function"));
    EXPECT_TRUE(says(text, "makes no map clearly faster"));
  }
}

TEST(Report, EachPublishedGrowthIsAsClaimed) {
  const Json growth = report::as_json(
      bench::read_run(source_folder() / "results/run.json"))["growth"];
  ASSERT_GT(growth.size(), 30U);
  for (const Json& one : growth) {
    if (one["variant"] == "edlib" || one["variant"] == "wfa2")
      continue;  // They count no steps.
    EXPECT_EQ(one["time"], one["claimed_time"]) << one;
    EXPECT_EQ(one["memory"], one["claimed_memory"]) << one;
  }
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

TEST(Report, TheFirstOneIsThePageThatMemolabMakes) {
  const TempFolder folder;
  const process::Command first{
      .words = {measure::this_build().folder / "tour/first_report",
                "nim/closed_form/8$"},
      .folder = folder.path()};
  EXPECT_TRUE(says(process::output_of(first), folder / "report.html"));
  memolab({"report", "--out", "again.html"}, folder.path());
  EXPECT_EQ(read_file(folder / "report.html"),
            read_file(folder / "again.html"));
  write_file(folder / "run.json", "#include <vector>");
  EXPECT_TRUE(says(process::run(first).err, "holds source code"));
}

}  // namespace
}  // namespace memolab::tests
