#include "harness/pages/page.hpp"
#include "harness/report/findings.hpp"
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
  EXPECT_TRUE(
      says(findings_for(1, 1.03), "array_memo is within noise of hash_memo"));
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

TEST(Pages, TwoModulesMayNotDeclareOneName) {
  const char* first =
      "import { a } from \"./a.js\";\nexport function draw() {}\n";
  EXPECT_EQ(pages::joined({first, "const x = draw;"}),
            "function draw() {}\nconst x = draw;\n");
  for (const char* second :
       {"const draw = 1;", "async function draw() {}",
        "let { x, y: draw } = z;", "import { b as c } from \"./b.js\";"})
    EXPECT_THROW(pages::joined({first, second}), CannotWork) << second;
}

}  // namespace
}  // namespace memolab::tests
