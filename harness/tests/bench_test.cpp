#include <cmath>
#include <random>

#include "harness/bench/run_file.hpp"
#include "harness/measure/replies.hpp"
#include "harness/tests/support.hpp"
#include "harness/timing/stopwatch.hpp"

namespace memolab::tests {
namespace {

TEST(Bench, WritesARunThatReportCanRead) {
  const TempFolder folder;
  const process::Outcome outcome = memolab(
      {"bench", "--filter", "pure_bitmask_memo/.*/12_", "--repetitions", "3",
       "--google-json", "google.json", "--google-medians", "medians.json"},
      folder.path());
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_TRUE(fits_a_terminal(outcome.out));
  EXPECT_TRUE(says(outcome.out, "× faster than"));

  const bench::Run run = bench::read_run(folder / "run.json");
  ASSERT_GE(run.benchmarks.size(), 6U);
  for (const bench::Measurement& measured : run.benchmarks) {
    EXPECT_EQ(measured.samples.size(), 3U);
    EXPECT_EQ(measured.counts.value().calls, 10575U);
    EXPECT_GT(measured.counts.value().peak_bytes, 0U);
  }
  EXPECT_FALSE(run.toolchain.at("boost").empty() || run.machine.cpu.empty());
  const Json rows = parse_json(read_file(folder / "google.json"))["benchmarks"];
  ASSERT_EQ(rows.size(), (3 + 4) * run.benchmarks.size());
  const std::string name = run.benchmarks[0].name();
  const double median = 1e9 * run.benchmarks[0].time().count();
  EXPECT_EQ(rows[4]["name"], name + "_median");
  EXPECT_EQ(rows[4]["run_type"], "aggregate");
  EXPECT_NEAR(rows[4]["cpu_time"].get<double>(), median, 1e-5 * median);
  EXPECT_EQ(rows[6]["aggregate_unit"], "percentage");
  EXPECT_DOUBLE_EQ(rows[6]["cpu_time"], rows[5]["cpu_time"].get<double>() /
                                            rows[3]["cpu_time"].get<double>());

  // These are the fields that Bencher and github-action-benchmark read.
  const Json medians = parse_json(read_file(folder / "medians.json"));
  EXPECT_TRUE(medians["context"]["caches"].is_array());
  ASSERT_EQ(medians["benchmarks"].size(), run.benchmarks.size());
  EXPECT_EQ(medians["benchmarks"][0]["name"], name);
  for (const char* field :
       {"real_time", "cpu_time", "time_unit", "iterations", "threads"})
    EXPECT_EQ(medians["benchmarks"][0].at(field), rows[4].at(field));

  ASSERT_EQ(memolab({"report", "--out", "tables.md"}, folder.path()).code, 0);
  EXPECT_TRUE(says(read_file(folder / "tables.md"), "| boost_flat | "));
  ASSERT_EQ(
      memolab({"report", "run.json", "--out", "all.CSV"}, folder.path()).code,
      0);
  EXPECT_EQ(lines_of(read_file(folder / "all.CSV")).size(),
            run.benchmarks.size() + 1);
}

TEST(Bench, SetsEachBenchmarkAgainstItsBase) {
  const Json run = memolab_json(
      {"bench", "--repetitions", "2", "--filter",
       R"((pure_bitmask_memo/(std|boost)(\+reserved)?|array_memo)/12_)"});
  FileTexts bases;
  for (const Json& one : run["benchmarks"]) {
    if (!one.contains("against")) continue;
    const Json& against = one["against"];
    bases[one["name"]] = against["name"];
    EXPECT_LT(against["interval"][0], against["ratio"]);
    EXPECT_GT(against["interval"][1], against["ratio"]);
    EXPECT_EQ(against["tie"], false) << "two rounds can't show one";
  }
  const auto memo = [](const std::string& map) {
    return "can_i_win/pure_bitmask_memo/" + map + "/12_56";
  };
  EXPECT_EQ(bases, (FileTexts{{memo("boost"), memo("std")},
                              {memo("std+reserved"), memo("std")},
                              {memo("boost+reserved"), memo("boost")},
                              {"can_i_win/array_memo/12_56", memo("std")}}));
}

TEST(SlowBench, AShapeIsTimedWithAndWithoutItsWitnessAndIsStoredWhole) {
  const TempFolder folder;
  const Json run = memolab_json({"bench", "--full", "--repetitions", "1",
                                 "--filter", "adaptive/100_a_to_d_unrelated",
                                 "--out", folder / "run.json"});
  ASSERT_EQ(run["benchmarks"].size(), 2U);
  EXPECT_EQ(run["benchmarks"][0]["batch"], 300);
  EXPECT_EQ(run["benchmarks"][1]["name"],
            "edit_distance/adaptive/100_a_to_d_unrelated+witness");
  EXPECT_EQ(parse_json(bench::run_text(bench::read_run(folder / "run.json"))),
            run);
}

TEST(Bench, RecordsARunawayAsCutOff) {
  const Json run =
      memolab_json({"bench", "--filter", "nim/hash_memo/std/1000000"});
  EXPECT_EQ(run["benchmarks"][0]["status"], "cut_off");
  EXPECT_TRUE(says(run["benchmarks"][0]["detail"], "stack overflow"));
  EXPECT_TRUE(says(run["benchmarks"][1]["detail"], "not run"));
}

TEST(Bench, AWrongAnswerIsAnErrorAndNoTime) {
  timing::Stopwatch watch{solutions::solution_of("nim/closed_form"),
                          {{heap(8)}},
                          with_answer(0, true)};
  EXPECT_FALSE(watch.time());
  EXPECT_EQ(watch.failure.value().cause, "wrong answer");
  const TempFolder folder;
  const fs::path planted =
      tampered_build(folder.path(), "timer", "nim/iterative_dp", "NR < 0");
  EXPECT_EQ(process::run(
                {.words = {planted, "bench", "--filter", "nim/iterative_dp/8$"},
                 .folder = folder.path()})
                .code,
            1);
}

TEST(Bench, AVariantThatAlwaysSaysLossGetsNoTime) {
  // The second is right on all the small inputs, which come first.
  for (const char* awk :
       {"$2 ~ /^[0-9.]+$/ { $1 = 0 } { print }",
        "NR == 34 && $2 ~ /^[0-9.]+$/ { $1 = 0 } { print }"}) {
    const TempFolder folder;
    const fs::path planted =
        tampered_build(folder.path(), "timer", "nim/iterative_dp",
                       std::string("/\"/ { print; next } ") + awk);
    const Json run =
        parse_json(process::run({.words = {planted, "bench", "--filter",
                                           "nim/iterative_dp/100$", "--json"},
                                 .folder = folder.path()})
                       .out);
    EXPECT_EQ(run["benchmarks"][0]["status"], "error");
    EXPECT_EQ(run["benchmarks"][0]["detail"],
              contains(awk, "NR") ? "wrong answer on 99" : "wrong answer on 1");
    const process::Outcome compared =
        memolab({"compare", measure::this_build().folder, folder.path(),
                 "--filter", "nim/iterative", "--quick"});
    EXPECT_EQ(compared.code, 1);
    EXPECT_TRUE(says(compared.out, "in head: wrong answer on"));
  }
}

TEST(Bench, AFailedCounterCostsOnlyTheCounts) {
  const TempFolder folder;
  const fs::path planted =
      build_with(folder.path(), {{"counter_nim_hash_memo", "exit 1"},
                                 {"counter_nim_array_memo", "exit 1"}});
  EXPECT_EQ(process::run({.words = {planted, "bench", "--filter",
                                    "nim/(hash|array)_memo/.*10000$",
                                    "--repetitions", "2"},
                          .folder = folder.path()})
                .code,
            0);
  for (const bench::Measurement& measured :
       bench::read_run(folder / "run.json").benchmarks) {
    EXPECT_TRUE(measured.ok() && !measured.samples.empty() && !measured.counts);
    EXPECT_TRUE(says(measured.detail, "no counts: exited early"));
  }
  for (const char* name : {"a.html", "a.md", "a.csv"})
    EXPECT_EQ(memolab({"report", "--out", name}, folder.path()).code, 0);
  const Json compared =
      memolab_json({"compare", measure::this_build().folder, folder.path(),
                    "--filter", "nim/array", "--threshold", "900%"});
  EXPECT_EQ(compared["results"][0]["status"], "same");
  EXPECT_TRUE(says(compared["results"][0]["detail"], "no counts in head"));
}

TEST(Bench, IgnoresTheUsersSettings) {
  const process::Outcome outcome =
      memolab({"bench", "--filter", R"(nim/closed_form/[\d]$)", "--json"}, {},
              {"BENCHMARK_FILTER=none", "BENCHMARK_TIME_UNIT=s",
               "BENCHMARK_LIST_TESTS=1"});
  EXPECT_EQ(parse_json(outcome.out)["benchmarks"][0]["status"], "ok");
}

TEST(Bench, RefusesBeforeMeasuring) {
  EXPECT_EQ(memolab({"bench", "--filter", "nothing_like_it"}).code, 2);
  EXPECT_EQ(memolab({"bench", "--filter", "("}).code, 2);
  EXPECT_EQ(memolab({"bench", "--quick", "--full"}).code, 2);
  EXPECT_EQ(memolab({"bench", "--out", "/dev/null/run.json"}).code, 3);
}

TEST(RunFile, EachFormatOpensWhole) {
  for (const char* name :
       {"formats/run_1.json", "formats/run_2.json", "formats/run_3.json"}) {
    // Written again, it has only gained fields.
    const Json again =
        parse_json(bench::run_text(bench::read_run(fixture(name))));
    for (const Json& change :
         Json::diff(parse_json(read_file(fixture(name))), again))
      EXPECT_TRUE(change["op"] == "add" || change["path"] == "/format_version")
          << change;
  }
}

TEST(RunFile, DamageIsNamed) {
  const std::string good = read_file(fixture("formats/run_1.json"));
  const std::map<std::string, std::string> causes{
      {good.substr(0, good.size() / 2), "damaged or is not JSON"},
      {replace_all(good, "\"format_version\": 1", "\"format_version\": 99"),
       "newer format 99"},
      {replace_all(good, "\"samples\":[", "\"samples\":[-1,"),
       "can't be a time"},
      {replace_all(good, "\"calls\":", "\"cells\":"),
       "benchmark 1: the field 'calls' is missing"},
      {R"({"context": {}, "benchmarks": []})", "Google Benchmark's JSON"},
      {std::string(100000, '['), "nested too deeply"}};
  const TempFolder folder;
  for (const auto& [text, cause] : causes) {
    write_file(folder / "run.json", text);
    EXPECT_TRUE(
        says(refusal_of([&] { bench::read_run(folder / "run.json"); }), cause));
  }
}

TEST(RunFile, AProblemThatThisBuildLacksStillOpens) {
  const TempFolder folder;
  write_file(folder / "run.json",
             replace_all(read_file(source_folder() / "results/run.json"),
                         "\"nim", "\"chomp"));
  for (const char* out : {"a.md", "a.csv", "a.html"}) {
    ASSERT_EQ(memolab({"report", "--out", out}, folder.path()).code, 0);
    EXPECT_TRUE(says(read_file(folder / out), "chomp"));
  }
  EXPECT_EQ(memolab({"compare", "run.json", "run.json", "--filter", "chomp"},
                    folder.path())
                .code,
            0);
}

}  // namespace
}  // namespace memolab::tests
