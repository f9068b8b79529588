// A teacher adds a problem, as docs/problems.md says.
#include <re2/re2.h>

#include "generated/toolchain.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

TEST(SlowNewProblem, AMissingPartGivesOneShortErrorThatNamesIt) {
  const TempFolder folder;
  const std::string whole = read_file(fixture("house_robber/problem.hpp"));
  const auto errors_of = [&](const std::string& source) {
    write_file(
        folder / "entry.cpp",
        replace_all(source, "#pragma once", "") +
            "#include \"harness/tests/fixtures/house_robber/two_sums.hpp\"\n"
            "#include \"harness/catalog/declare.hpp\"\n"
            "#include \"harness/worker/register_solver.hpp\"\n"
            "using namespace memolab; using namespace house_robber;\n"
            "using P = house_robber::Problem;\n"
            "static_assert(catalog::meets_requirements<P>());\n"
            "void use() { worker::register_solver<P, TwoSums>(\"\"); }\n");
    return process::run({{generated::kCompilerPath, "-std=c++20",
                          "-fsyntax-only", "-Wfatal-errors", "-I",
                          source_folder(), folder / "entry.cpp"}})
        .err;
  };
  ASSERT_EQ(errors_of(whole), "");
  for (const std::string part :
       {"kTitle", "kStatement", "kMethod", "Input", "Answer", "parameters",
        "size", "generate", "small", "edges", "hard", "ask"}) {
    std::string broken = whole;
    RE2::GlobalReplace(&broken, R"(([^.]\b))" + part + R"(\b)",
                       R"(\1misnamed)");
    const std::string errors = errors_of(broken);
    EXPECT_TRUE(RE2::PartialMatch(errors, "error.*problem.hpp needs .*" + part))
        << errors;
    EXPECT_LE(lines_of(errors).size(), 24U) << errors;
  }
}

// The project, with House Robber and with two variants of Nim that are a
// user's own. To build sooner, it has few of ours.
void write_project(const fs::path& folder) {
  for (const char* part : {"CMakeLists.txt", "cmake", "harness", "variants"})
    fs::copy(source_folder() / part, folder / part,
             fs::copy_options::recursive);
  // Under conda, Chart.js comes from there.
  fs::create_symlink(source_folder() / "node_modules", folder / "node_modules");
  for (const Problem& problem : catalog::problems()) {
    if (&problem != &nim_problem() && &problem != &can_i_win_problem())
      fs::remove_all(folder / "variants" / problem.name);
  }
  fs::remove_all(folder / "variants/house_robber");
  fs::copy(fixture("house_robber"), folder / "variants/house_robber");
  write_file(folder / "variants/can_i_win/CMakeLists.txt",
             "memolab_add_problem(can_i_win)\nmemolab_add_variant(can_i_win "
             "array_memo)");
  write_file(folder / "variants/nim/CMakeLists.txt",
             "memolab_add_problem(nim)\nmemolab_add_variant(nim buggy)\n"
             "memolab_add_variant(nim unmarked WALK memo ROLE memo)\n"
             "memolab_add_variant(nim hash_memo EACH_MAP EXPERIMENTS)\n"
             "memolab_add_variant(nim closed_form FASTEST)");
  const std::string memo = read_file(folder / "variants/nim/array_memo.hpp");
  write_file(folder / "variants/nim/buggy.hpp",
             replace_all(replace_all(memo, "ArrayMemo", "Buggy"), "stones > 0",
                         "stones > 1"));
  // One map whose parameters are not all types, and one whose library is
  // missing.
  write_file(folder / "variants/maps/CMakeLists.txt",
             "memolab_add_map(std)\nmemolab_add_map(odd)\nmemolab_add_map("
             "absent LINK nowhere::map)");
  write_file(folder / "variants/maps/odd.hpp",
             "// Odd\n// With a flag.\n#pragma once\n#include "
             "<unordered_map>\nnamespace memolab::maps {\n"
             "template <class K, class V, bool> struct Flagged : "
             "std::unordered_map<K, V> {};\n"
             "template <class K, class V> using Odd = Flagged<K, V, true>;\n}");
  // A variant need not mark its results.
  write_file(folder / "variants/nim/unmarked.hpp",
             replace_all(replace_all(memo, "ArrayMemo", "Unmarked"),
                         "MEMOLAB_RESULT", ""));
}

TEST(LongNewProblem, EveryCommandTakesAProblemWithAList) {
  const TempFolder folder;
  write_project(folder.path());
  const auto run = [&](const Words& words, int status = 0) {
    const process::Outcome outcome =
        process::run({.words = words,
                      .limits = {.stack = 64 * kMiB},
                      .folder = folder.path()});
    EXPECT_EQ(outcome.code, status) << words[1] << outcome.out << outcome.err;
    return outcome.out + outcome.err;
  };
  run({"cmake", "-S", ".", "-B", "build", "-G", "Ninja",
       "-DMEMOLAB_TESTS=OFF"});
  // Of the harness only the catalog depends on the problems, so the rest is
  // taken from this build.
  run({"ninja", "-C", "build", "-j2", "harness_catalog", "workers",
       "programs"});
  run({"sh", "-c",
       R"(cd build && cp -n "$0"/harness/*.a harness; cp -r "$0/harness/CMakeFiles/memolab.dir" harness/CMakeFiles && ninja -t commands memolab | tail -n 1 | sh)",
       measure::this_build().folder});
  ASSERT_FALSE(HasFailure());
  const std::string own = folder / "build/bin/memolab";

  EXPECT_TRUE(
      says(run({own, "list"}), "nums has 1 to 100 items from 0 to 400"));
  for (const char* typed :
       {"[2,7,9,3,1]", "2,7,9,3,1", "nums = [2, 7, 9, 3, 1]"})
    EXPECT_TRUE(
        says(run({own, "solve", "house_robber", typed}), "answer is 12"));
  EXPECT_TRUE(
      says(run({own, "solve", "house_robber", "[2,x]"}, 2), "'x' is not"));
  EXPECT_EQ(run({folder / "build/bin/house_robber_two_sums", "[5,1,1,5]"}),
            "10\n");
  EXPECT_TRUE(says(run({own, "race", "house_robber", "--size", "1000"}),
                   "two_sums AC"));
  EXPECT_TRUE(
      says(run({own, "trace", "house_robber", "[1]"}), "no call and no table"));
  EXPECT_TRUE(
      says(run({own, "check", "house_robber"}), "compared with nothing"));
  write_file(folder / "cases.csv",
             "nums,expected\n\"[1,2,3,1]\",4\n\"[2,2]\",4\n");
  EXPECT_TRUE(says(run({own, "check", "--cases", "cases.csv"}, 1),
                   "line 3 of the cases"));

  const std::string head =
      "class Solution { public: int rob(vector<int>& v) { int a = 0, b = 0; ";
  write_file(
      folder / "class/a.cpp",
      head + "for (int x : v) a = exchange(b, max(b, a + x)); return b; } };");
  write_file(
      folder / "class/b.cpp",
      head + "for (int x : v) a = exchange(b, a + x); return max(a, b); } };");
  write_file(
      folder / "class/c.c",
      "int rob(int* v, int n) { int a = 0, b = 0; for (int i = 0; i <= n - (n "
      "< 99); ++i) {\n"
      "int c = a + v[i] > b ? a + v[i] : b; a = b; b = c; } return b; }");
  run({"sh", "-c",
       "build/bin/memolab judge class --json --time-limit 30s >marks.json"},
      1);
  const Json marks = parse_json(read_file(folder / "marks.json"))["results"];
  EXPECT_TRUE(gets(marks[0], "AC", "not exhaustive"));
  EXPECT_TRUE(
      gets(marks[1], "WA", "[1,0,0,1] it returns 1, but the answer is 2"));
  EXPECT_TRUE(gets(marks[2], "RE", "out of bounds"));

  EXPECT_TRUE(
      says(run({own, "bench", "--filter", "house_robber"}), "House Robber"));
  run({own, "report"});
  EXPECT_TRUE(says(read_file(folder / "report.html"), "two_sums takes"));
  EXPECT_EQ(memolab({"report", "--out", "other.md"}, folder.path()).code, 0);
  run({own, "history", "record", "run.json"});
  run({own, "counts", "--accept", "--baseline", "baseline.json"});
  EXPECT_TRUE(
      says(read_file(folder / "baseline.json"), "house_robber/two_sums"));
  EXPECT_TRUE(says(run({own, "compare", "build", "build", "--filter", "house",
                        "--threshold", "100%"}),
                   "same"));
  run({own, "lesson", "house_robber"});
  EXPECT_TRUE(says(read_file(folder / "lesson.html"), "no two are neighbours"));

  const std::string planned = run({own, "bench", "--list", "--filter", "odd"});
  EXPECT_TRUE(says(planned, "odd+reserved"));
  EXPECT_FALSE(says(planned, "odd+same_hash"));
  EXPECT_TRUE(says(run({own, "list"}), "leaves out the map absent"));
  EXPECT_TRUE(says(run({own, "race", "nim", "--map", "absent"}, 3),
                   "the library nowhere was not found"));
  write_file(folder / "baseline.json",
             replace_all(read_file(folder / "baseline.json"), "hash_memo/odd",
                         "hash_memo/absent"));
  run({own, "counts", "--baseline", "baseline.json"});
  run({own, "counts", "--accept", "--baseline", "baseline.json"});
  EXPECT_TRUE(says(read_file(folder / "baseline.json"), "hash_memo/absent"));

  // A tree shows what was returned, not what the rules say.
  EXPECT_TRUE(says(run({own, "trace", "nim", "4", "--variant", "buggy"}),
                   "1 stone: loss"));
  const std::string unmarked =
      run({own, "trace", "nim", "4", "--variant", "unmarked"});
  EXPECT_TRUE(says(unmarked, "4 stones: loss"));
  EXPECT_TRUE(says(unmarked, "1 stone: ?"));
}

}  // namespace
}  // namespace memolab::tests
