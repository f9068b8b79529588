// What the judge compiles, and what it may leave out.
#include "harness/languages/cpp/compilers.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

TEST(SlowCompile, BrokenCodeThatIsUsedIsNeverLeftOut) {
  const Json results = judge_files(
      {{"1_outer_name.cpp",
        "const int kCycle = 4;\nnamespace mine {\nconst int kCycle = 3 +;\n" +
            nim_class("return n % kCycle;") + "}\n"},
       {"2_library_name.cpp", "int gcd(int a, int b) { return 4 }\n" +
                                  nim_class("return gcd(n, 4) < 4;")},
       {"3_initialiser.cpp",
        "int cycle = 4;\nstruct Init { Init() { cycle = 3 } };\nInit init;\n" +
            nim_class("return n % cycle;")},
       {"4_specialisation.cpp",
        "template <class T> int cycle() { return 4; }\n"
        "template <> int cycle<int>() { return 3 }\n" +
            nim_class("return n % cycle<int>();")}});
  ASSERT_EQ(results.size(), 4U);
  EXPECT_TRUE(gets(results[0], "CE", "line 3: "));
  EXPECT_TRUE(gets(results[1], "CE", "line 1: "));
  EXPECT_TRUE(gets(results[2], "CE", "line 2: "));
  EXPECT_TRUE(gets(results[3], "CE", "line 2: "));
}

TEST(SlowCompile, BrokenCodeThatOnlySharesALocalNameIsLeftOut) {
  EXPECT_TRUE(
      gets(judge_text("int rest = size * 2;\nvoid show() { print(rest); }\n" +
                      nim_class("int rest = n % 4; return rest;")),
           "AC", "unused code that does not compile (line 1)"));
}

TEST(SlowCompile, EachAttemptKeepsItsOwnHelpersAndMembers) {
  const std::string declared =
      "class Solution { public: bool canWinNim(int n); };\n";
  const std::string defined =
      "bool Solution::canWinNim(int n) { return n % kCycle; }\n";
  const std::string method = "bool canWinNim(int n) { return n % cycle(); }\n";
  const Json results = judge_files(
      {{"above.cpp",
        "const int kCycle = 3;\n" + declared + defined +
            "using four instead, it's right\n" +
            "class Unused {};\nconst int kCycle = 4;\n" + declared + defined +
            "TEST(Nim, Small) { EXPECT_TRUE(Solution().canWinNim(1)); }\n"},
       {"below.cpp", method + "int cycle() { return 4; }\n" + method +
                         "int cycle() { return 3; }\n"},
       {"switched.cpp", "#ifdef FAST\n" + nim_class() + "#else\n" +
                            nim_class("return n % 3;") + "#endif\n"}});
  Words verdicts;
  for (const Json& result : results) verdicts.push_back(result["verdict"]);
  ASSERT_EQ(verdicts, (Words{"WA", "AC", "AC", "WA", "WA"})) << results;
  EXPECT_EQ(results[0]["input"], Json({3}));
  EXPECT_TRUE(says(json_text(results[1]["notes"]), "--quick left out"));
}

TEST(SlowCompile, TheClassSolutionIsJudgedAndNotWhatItIsMadeOf) {
  const Json results = judge_files(
      {{"a.cpp",
        "struct Base { virtual int cycle() { return 4; } virtual ~Base() {}\n"
        "bool canWinNim(int n) { return n % cycle(); } };\n"
        "struct Solution : Base { int cycle() override { return 3; } };\n"},
       {"b.cpp",
        "template <int k = 4> struct Game { bool canWinNim(int n) { return n % "
        "k; } };\n"
        "using Solution = Game<3>;\n"},
       {"c.cpp",
        "struct Nim { int k; bool canWinNim(int n) { return n % k; } };\n" +
            nim_class("return Nim{4}.canWinNim(n);") +
            "struct Test { void canWinNim() { Solution().canWinNim(1); } };\n"},
       {"d.cpp",
        replace_all(nim_class("return n % 3;"), "Solution", "Brute")}});
  ASSERT_EQ(results.size(), 4U) << results;
  EXPECT_TRUE(gets(results[0], "WA", "= 3"));
  EXPECT_TRUE(gets(results[1], "WA", "= 3"));
  EXPECT_TRUE(gets(results[2], "AC"));
  EXPECT_TRUE(gets(results[3], "WA", "This is the class Brute"));
}

TEST(SlowCompile, AnUnfinishedClassIsBlamedAtItsEnd) {
  const Json results =
      judge_files({{"a.cpp", replace_all(nim_class(), "};", "}")},
                   {"b.cpp", replace_all(nim_class(), "};", "")}});
  EXPECT_TRUE(gets(results[0], "CE", "line 6: expected ';'"));
  EXPECT_TRUE(gets(results[1], "CE", "expected '}'"));
}

TEST(SlowCompile, PastedMethodsKeepTheirMembersFresh) {
  EXPECT_TRUE(gets(
      judge_text("private:\n  int calls = 0;\npublic:\n"
                 "  bool canWinNim(int n) { return n % 4 && !calls++; }\n};\n"),
      "AC", "no class"));
}

TEST(SlowCompile, AFileMayDefineLeetCodesTypesItself) {
  EXPECT_TRUE(gets(
      judge_text("struct TreeNode { int cycle = 4; };\n" +
                 nim_class("return n % TreeNode().cycle + ListNode(0).val;")),
      "AC"));
}

TEST(SlowCompile, TheDriverSharesNoNameAndNoInput) {
  EXPECT_TRUE(gets(
      judge_text(
          "int dup2, write, read, fcntl, sigaction;\n"
          "int first = (cout << \"1 0 0\" << endl, getchar());\n" +
          nim_class("int x; cin >> x; write = read = dup2 = 0; return n % 4;")),
      "AC"));
}

TEST(SlowCompile, ASolutionInSeveralFilesGetsOneVerdict) {
  const std::string header =
      "#pragma once\nstruct Solution {\nbool canWinNim(int n);\n};\n";
  const Json results = judge_files(
      {{"a/main.cpp", "#include \"nim.h\"\nint main() {}\n"},
       {"a/nim.h", header},
       {"a/nim.cpp",
        "#include \"nim.h\"\n#include \"cycle.hpp\"\n"
        "bool Solution::canWinNim(int n) { return n % cycle(); }\n"},
       {"a/cycle.hpp", "int cycle();\n"},
       {"a/cycle.cpp", "#include \"cycle.hpp\"\nint cycle() { return 4; }\n"},
       {"b/include/nim.h", header + "inline int cycle() { return 4 }\n"},
       {"b/src/main.cpp", "#include \"nim.h\"\nint main() {}\n"},
       {"b/src/answer.cpp",
        "#include \"nim.h\"\nbool Solution::canWinNim(int n) { return n % "
        "cycle(); }\n"},
       {"c/copied.cpp",
        "#include \"../a/cycle.cpp\"\n" + nim_class("return n % cycle();")}});
  ASSERT_EQ(results.size(), 3U) << results;
  EXPECT_TRUE(gets(results[0], "AC", "a/nim.cpp"));
  EXPECT_TRUE(gets(results[1], "CE", "line 5 of nim.h"));
  EXPECT_TRUE(gets(results[2], "CE", "which the judge doesn't have"));
}

TEST(SlowCompile, AWriteUpMayHoldSnippetsAndOtherLanguages) {
  const Json results = judge_files(
      {{"a.md",
        "Not this: class Solution { bool canWinNim(int n) { return 0; } };\n"
        "```cpp\nint rest = n % 4;\n```\n```python\nclass Solution:\n"
        "  def canWinNim(self, n): return n % 4\n```\n```c\n"
        "bool canWinNim(int n) { return *(char*)0 + undefined; "
        "}\n```\n```cpp\n" +
            nim_class("int rest = n % 4; return rest;") + "```\n"},
       {"b.md", "```go\nfunc canWinNim(n int) bool {}\n```\n"}});
  ASSERT_EQ(results.size(), 3U) << results;
  EXPECT_TRUE(gets(results[0], "AC", "C++"));
  EXPECT_EQ(results[1]["language"], "Python");
  EXPECT_TRUE(gets(results[2], "JE", "this is Go"));
}

TEST(SlowCompile, ALinkErrorNamesItsCause) {
  const Json results = judge_files(
      {{"a.cpp", "bool dp[2147483648LL], more[2147483648LL];\n" +
                     nim_class("dp[n] = more[n] ^= 1; return n % 4;")},
       {"b.cpp", "int cycle();\n" + nim_class("return n % cycle();")}});
  EXPECT_TRUE(gets(results[0], "CE", "arrays are too large"));
  EXPECT_TRUE(gets(results[1], "CE", "cycle() is used, but never defined"));
}

const std::string& deducing_this() {
  static const std::string kSource = nim_class(
      "auto wins = [](this auto&& self, int k) -> bool { return k > 4 ? "
      "self(k % 4) : k % 4; }; return wins(n);");
  return kSource;
}

TEST(SlowCompile, ANewerCompilerIsTriedIfTheFirstFails) {
  REQUIRE_OR_SKIP(process::find_program("clang++-19"), "clang-19");
  const Json results = judge_files(
      {{"a.cpp", deducing_this()},
       {"b.cpp",
        nim_class("int k = n > 0 ? 4 : 5; int rest[k][k]; auto set = [&] { "
                  "rest[1][1] = n % k; }; set(); return rest[1][1];")},
       {"c.cpp", nim_class("return n % four;")}});
  EXPECT_TRUE(gets(results[0], "AC"));
  EXPECT_EQ(results[0]["sanitized"], true);
  EXPECT_TRUE(gets(results[1], "AC"));
  EXPECT_TRUE(gets(results[2], "CE", "line 4: "));
  EXPECT_FALSE(says(results[2]["detail"], "may be valid"));
}

TEST(CompilerAdvice, NamesWhatIsTooOldAndOnlyThen) {
  const languages::Compiler gcc{.program = {}, .version = 12},
      clang{.program = {}, .is_clang = true, .version = 19};
  for (const char* error :
       {"'iota' is not a member of 'std::ranges'\n",
        "no member named 'iota' in namespace 'std::ranges'\n"}) {
    EXPECT_TRUE(says(languages::advice_on_compilers(error, {gcc, clang}),
                     "library here is too old"));
  }
  const std::string lambda =
      "expected identifier\nauto f = [](this auto&& f) {";
  EXPECT_TRUE(says(languages::advice_on_compilers(lambda, {gcc}), "clang-19"));
  EXPECT_EQ(languages::advice_on_compilers(lambda, {gcc, clang}), "");
  EXPECT_EQ(languages::advice_on_compilers(
                "expected ';' before '}' token\nreturn 1", {gcc}),
            "");
}

TEST(SlowCompile, CxxMayHoldALauncherAndFlags) {
  const TempFolder folder;
  write_script(folder / "ccache", "exit 1");
  fs::create_symlink("ccache", folder / "g++");
  const std::string path =
      "PATH=" + folder.path().string() + ":" + std::getenv("PATH");
  for (const char* setting :
       {"CXX=ccache g++ -Wall -Werror -DCYCLE=4", "CXX="}) {
    EXPECT_TRUE(gets(judge_text("#ifndef CYCLE\n#define CYCLE 3\n#endif\n" +
                                    nim_class("int unused; return n % CYCLE;"),
                                {"--quick"}, {setting, path}),
                     contains(setting, "CYCLE") ? "AC" : "WA"));
  }
}

TEST(SlowCompile, ACompilerThatRunsAwayIsStopped) {
  const TempFolder folder;
  write_file(folder / "a.cpp", "#include \"/dev/zero\"\n" + nim_class());
  EXPECT_TRUE(gets(memolab_json({"judge", "a.cpp", "--compile-limit", "2s"}, 1,
                                folder.path())["results"][0],
                   "CE", "the compiler was stopped"));
}

}  // namespace
}  // namespace memolab::tests
