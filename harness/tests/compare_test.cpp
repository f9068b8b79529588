#include <fmt/format.h>

#include "harness/bench/run_file.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

TEST(Compare, SeesASlowdownOnAnyOfItsInputs) {
  // Both sides claim a fixed time, but for head on the one input.
  const auto side = [](const TempFolder& folder, const std::string& slow) {
    build_with(folder.path(), {{"timer_nim_closed_form", "slow=" + slow + R"(
[ "$1" = time ] || exec "$real/timer_nim_closed_form" "$@"
read n _; [ $n = $slow ] && time=9 || time=3
echo '{"benchmarks":[{"time_unit":"ns","iterations":9,"real_time":1,"cpu_time":'$time'}]}')"}});
    return folder.path().string();
  };
  const TempFolder base;
  Words words{"compare", side(base, "0"), "", "--filter", "nim/closed"};
  for (const int stones : {12, 1001, INT_MAX}) {
    const TempFolder head;
    words[2] = side(head, std::to_string(stones));
    const Json result = memolab_json(words, 1)["results"].at(0);
    EXPECT_EQ(result["name"], "nim/closed_form");
    EXPECT_EQ(result["workload"], format_count(stones) + " stones");
    EXPECT_EQ(result["inputs"][0]["status"], "same");
  }
}

TEST(Compare, StoredRunsAreJudgedCautiouslyAndNothingIsDropped) {
  bench::Run base = bench::read_run(fixture("formats/run_1.json"));
  base.benchmarks.resize(5, base.benchmarks[0]);
  for (int i = 0; i < 5; ++i) {
    base.benchmarks[i] = {"v" + std::to_string(i),
                          "",
                          "",
                          {&can_i_win_problem(), n_and_total(10, 40)},
                          bench::Status::kOk,
                          "",
                          1,
                          {1, 1.01, 1.02},
                          {},
                          measure::Counts{}};
  }
  bench::Run head = base;
  head.benchmarks[0].samples = {1.1, 1.11, 1.12};
  head.benchmarks[1].samples = {2, 2.1, 2.2};
  head.benchmarks[1].counts = {.calls = 7};
  head.benchmarks[2].status = bench::Status::kError;
  head.benchmarks[3].workload.input = n_and_total(10, 11);
  head.benchmarks[4].variant = "new";
  const TempFolder folder;
  write_file(folder / "base.json", run_text(base));
  write_file(folder / "head.json", run_text(head));
  const Json result =
      memolab_json({"compare", "base.json", "head.json", "--markdown", "pr.md"},
                   1, folder.path());
  Words statuses;
  for (const Json& row : result["results"]) statuses.push_back(row["status"]);
  EXPECT_EQ(statuses, (Words{"inconclusive", "slower", "failed",
                             "changed_workload", "added", "removed"}));
  EXPECT_TRUE(says(read_file(folder / "pr.md"), "can't be paired"));
  EXPECT_TRUE(says(read_file(folder / "pr.md"), "calls 0 → 7"));

  head.benchmarks = {head.benchmarks[4]};
  write_file(folder / "unrelated.json", run_text(head));
  const process::Outcome unrelated =
      memolab({"compare", "base.json", "unrelated.json"}, folder.path());
  EXPECT_EQ(unrelated.code, 2);
  EXPECT_TRUE(says(unrelated.out, "No verdict"));

  head = base;
  head.machine.id = "elsewhere";
  write_file(folder / "head.json", run_text(head));
  const Json refused =
      memolab_json({"compare", "base.json", "head.json"}, 2, folder.path());
  EXPECT_EQ(refused["regressed"], false);
  EXPECT_TRUE(refused["results"][1]["ratio"].is_null());
  EXPECT_EQ(
      memolab({"compare", "base.json", "no-such-thing"}, folder.path()).code,
      2);
}

TEST(CommitStamp, IsRightInAFolderOfARepositoryThatShowsSignatures) {
  const TempFolder folder;
  write_file(folder / "memolab/CMakeLists.txt", "");
  write_script(folder / "gpg",
               R"(cat >/dev/null; printf 'gpg: a@b\n[GNUPG:] SIG_CREATED \n' >&2
printf -- '-----BEGIN PGP SIGNATURE-----\n\n-----END PGP SIGNATURE-----\n')");
  const std::string id = process::output_of(
      {.words =
           {"sh", "-c",
            "git init -q && git config gpg.program $PWD/gpg && git config "
            "gpg.format openpgp && git config log.showSignature true && git "
            "add memolab && git -c user.name=test -c "
            "user.email=test@example.org "
            "commit -qS -m Signed && git rev-parse HEAD"},
       .folder = folder.path()});
  process::output_of({{"cmake", "-DSOURCE=" + (folder / "memolab").string(),
                       "-DOUTPUT=" + (folder / "stamp").string(), "-P",
                       source_folder() / "cmake/Commit.cmake"}});
  std::string escaped;
  for (const char digit : trim(id))
    escaped += fmt::format("\\x{:x}", int{digit});
  EXPECT_TRUE(says(read_file(folder / "stamp"), "= \"" + escaped + "\\x09"));
}

TEST(LongCompare, FindsAPlantedRegressionInAScratchRepository) {
  const TempFolder folder;
  const fs::path course = folder / "a course",
                 repository = course / "tools/memolab";
  fs::create_directories(repository);
  for (const char* part : {"CMakeLists.txt", "cmake", "harness", "variants"}) {
    fs::copy(source_folder() / part, repository / part,
             fs::copy_options::recursive);
  }
  // Two variants and one map build in a fraction of the time.
  for (const Problem& problem : catalog::problems())
    write_file(repository / "variants" / problem.name / "CMakeLists.txt", "");
  write_file(repository / "variants/maps/CMakeLists.txt",
             "memolab_add_map(std)");
  write_file(repository / "variants/nim/CMakeLists.txt",
             "memolab_add_problem(nim)\n"
             "memolab_add_variant(nim iterative_dp)\nmemolab_add_variant(nim "
             "closed_form FASTEST)");
  const auto git = [&](Words words) {
    words.insert(words.begin(),
                 {"git", "-c", "user.name=test", "-c",
                  "user.email=test@example.org", "-c", "commit.gpgsign=false"});
    return process::output_of({.words = words, .folder = repository});
  };
  git({"init", course});
  git({"add", "."});
  git({"commit", "-m", "Start"});
  const fs::path variant = repository / "variants/nim/iterative_dp.hpp";
  write_file(variant,
             replace_all(replace_all(read_file(variant), "table_(stones + 1)",
                                     "table_(5 * stones + 1)"),
                         "heap <= stones", "heap <= 5 * stones"));
  const std::string changes = git({"status", "--porcelain", "--ignored"});

  const process::Outcome outcome =
      memolab({"compare", "HEAD", "--filter", "iterative"}, repository,
              {"XDG_CACHE_HOME=" + (folder / "cache").string()});
  EXPECT_EQ(outcome.code, 1) << outcome.err;
  EXPECT_TRUE(says(outcome.out, "Regression: 1 slower"));
  EXPECT_TRUE(says(outcome.out, "states 10,000 → 50,000"));
  EXPECT_TRUE(fits_a_terminal(outcome.out));
  EXPECT_EQ(git({"status", "--porcelain", "--ignored"}), changes);

  // Only what the filter asks for is built.
  std::set<std::string> built;
  for (const auto& entry : fs::recursive_directory_iterator(folder / "cache")) {
    if (entry.path().parent_path().string().ends_with("libexec/memolab"))
      built.insert(entry.path().filename());
  }
  EXPECT_EQ(built, (std::set<std::string>{"about", "counter_nim_iterative_dp",
                                          "timer_nim_iterative_dp"}));

  git({"commit", "-am", "Slow it down"});
  EXPECT_EQ(memolab({"compare", "HEAD~1", "HEAD", "--filter", "iterative"},
                    course, {"XDG_CACHE_HOME=" + (folder / "cache").string()})
                .code,
            1);
  git({"clone", "--depth=1", "file://" + course.string(), folder / "shallow"});
  EXPECT_TRUE(says(memolab({"compare", "HEAD~1"}, folder / "shallow").err,
                   "git fetch --unshallow"));
  EXPECT_TRUE(
      says(memolab({"compare", "HEAD"}, course,
                   {"GIT_TEST_ASSUME_DIFFERENT_OWNER=1",
                    "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1"})
               .err,
           "dubious ownership"));
}

}  // namespace
}  // namespace memolab::tests
