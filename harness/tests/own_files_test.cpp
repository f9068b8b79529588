// A solution's own files and packages, and those of others.
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

TEST(SlowOwnFiles, PythonImportsItsOwnModules) {
  REQUIRE_RUNTIMES();
  const Json results =
      judge_files({{"solution.py",
                    "from helper import rest\nfrom .more.rules import ROUND\n" +
                        nim_in_python("rest(n, ROUND) != 0")},
                   {"helper.py", "import deeper\nrest = deeper.rest\n"},
                   {"deeper.py", "def rest(a, b): return a % b\n"},
                   {"more/rules.py", "ROUND = 4\n"}});
  ASSERT_EQ(results.size(), 1U) << results;
  EXPECT_TRUE(gets(results[0], "AC", "judged with helper.py"));
}

TEST(SlowOwnFiles, AClassmatesFileIsNotAPart) {
  REQUIRE_RUNTIMES();
  const Json results = judge_files(
      {{"ada.cpp", nim_class()},
       {"ada.py", nim_in_python()},
       {"bo.cpp", "namespace ada {\n#include \"ada.cpp\"\n}\n" +
                      nim_class("return ada::Solution().canWinNim(n);")},
       {"bo.py", "import ada\n" + nim_in_python("ada.Solution().canWinNim(n)")},
       {"cy/rule.h", "inline bool rule(int n) { return n % 4; }\n"},
       {"cy/own.cpp", "#include \"rule.h\"\n" + nim_class("return rule(n);")},
       {"di.cpp", "#include \"cy/rule.h\"\n" + nim_class("return rule(n);")}});
  ASSERT_EQ(results.size(), 6U) << results;
  for (const Json& result : results) {
    const std::string file = result["file"];
    const bool borrows = contains(file, "bo.") || contains(file, "di.");
    EXPECT_EQ(result["verdict"] == "AC", !borrows) << result;
    EXPECT_EQ(contains(json_text(result), "belongs to another"), borrows)
        << result;
  }
}

TEST(SlowOwnFiles, PackagesOfAVirtualEnvironmentAreFound) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  process::output_of(
      {.words = {"python3", "-m", "venv", "--without-pip", folder.path()}});
  const fs::path packages = trim(process::output_of(
      {.words = {folder / "bin/python3", "-c",
                 "import site; print(site.getsitepackages()[0])"}}));
  write_file(packages / "rules_of_nim.py", "ROUND = 4\n");
  const FileTexts files{{"a.py", "from rules_of_nim import ROUND\n" +
                                     nim_in_python("n % ROUND != 0")}};
  EXPECT_TRUE(gets(judge_files(files)[0], "JE", "rules_of_nim"));
  EXPECT_TRUE(gets(
      judge_files(files, {"--quick"},
                  {"PATH=" + (folder / "bin").string() + ":/usr/bin:/bin"})[0],
      "AC"));
}

}  // namespace
}  // namespace memolab::tests
