#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "harness/languages/cpp/excerpt.hpp"
#include "harness/languages/languages.hpp"
#include "harness/languages/markdown.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

TEST(Outline, FindsClassesAndIsNotFooledByCommentsStringsOrProse) {
  const languages::Outline outline =
      languages::outline_of({"// class Solution { bool canIWin(int, int); };\n"
                             "Here's my first try (it isn't fast):\n```cpp\n" +
                             nim_class("return '}' + 1'000 + *\"}\";") +
                             "```\n#if 0\n" + nim_class("") +
                             "#endif\nnamespace v2 {\nstruct Better {\n"
                             "  bool canIWin(int, int) { return 0; }\n};\n}\n"
                             "int main() { Solution().canWinNim(1); }\n"});
  ASSERT_EQ(outline.attempts.size(), 2U);
  EXPECT_EQ(outline.pieces[outline.attempts[0].piece].first_line, 4);
  EXPECT_EQ(outline.attempts[1].problem, &can_i_win_problem());
  languages::Excerpt excerpt(outline, outline.attempts[1],
                             languages::Reading::kCpp);
  EXPECT_TRUE(says(excerpt.entry_point(), "new v2::Better()"));
  EXPECT_EQ(excerpt.source(), outline.source.text + "\n");
  EXPECT_TRUE(excerpt.leave_out_prose_and_headers(""));
  EXPECT_FALSE(contains(excerpt.source(), "first try"));
  EXPECT_EQ(lines_of(excerpt.source()).size(),
            lines_of(outline.source.text).size() + 1);
}

TEST(Outline, KnowsWhatEachPieceDeclares) {
  const std::map<std::string, languages::Names> declared{
      {"static const int a = 1, b[2] = {c, d};", {"a", "b"}},
      {"function<bool(int)> f = [](int n) { return g(n); };", {"f"}},
      {"template <class T = int> T twice(T x) { return 2 * x; }", {"twice"}},
      {"typedef struct { int x; } Node;", {"Node"}},
      {"enum Outcome { kWin, kLoss = 2 };", {"Outcome", "kLoss", "kWin"}},
      {"bool Other::wins(int n) { return n; }", {}},
      {"TEST(Heap, Four) { int x; }", {}},
      {"return sum;", {}}};
  for (const auto& [code, names] : declared) {
    const languages::Outline outline = languages::outline_of({code});
    ASSERT_EQ(outline.pieces.size(), 1U) << code;
    EXPECT_EQ(outline.pieces[0].declares, names) << code;
  }
}

TEST(Languages, AreToldByTheEndingAndThenByTheText) {
  const std::string python =
      "# include the heap, it's small\nclass Solution:\n  def canWinNim(self, "
      "n): pass";
  const std::vector<std::array<std::string, 3>> files{
      {"cpp", "class Solution { public boolean canIWin(int a, int b) {} }",
       "Java"},
      {"txt", "int coinChange(int[] coins, int amount) { return 0; }", "Java"},
      {"txt", python, "Python"},
      {"py", "#include <vector>", "Python"},
      {"cpp", "// boolean canIWin(a, b)\n" + nim_class(""), "C++"},
      {"cpp", "/*\n" + python + "*/ bool canWinNim(int n) {}", "C++"},
      {"txt", "pub fn can_win_nim(n: i32) -> bool {}", "Rust"},
      {"go", "", "Go"}};
  for (const auto& [ending, text, language] : files)
    EXPECT_EQ(languages::language_of(ending, text, catalog::all_problems()),
              language)
        << text;
}

TEST(Markdown, KeepsFencedCodeOnItsOwnLines) {
  const auto blocks = languages::fenced_blocks_of(
      "int outside;\n```java\nboolean canWinNim(int n) {}\n```\n"
      "> ~~~C++ []\n> int quoted;\n> ~~~\n```text\nInput: 4;\n```\n```\nint "
      "open;");
  ASSERT_EQ(blocks.size(), 4U);
  EXPECT_EQ(blocks[1].label, "c++");
  EXPECT_EQ(languages::in_their_places({blocks[1], blocks[3]}),
            "\n\n\n\n\nint quoted;\n\n\n\n\n\nint open;\n");
}

// A solution as its top-level declarations. Between words a line may break.
struct Solution {
  Words declarations;
  std::string verdict;
};

const std::vector<Solution>& plain_solutions() {
  static const std::vector<Solution> kSolutions{
      {{"#include<vector>", "typedef long long ll ;", "const ll kCycle = 4 ;",
        "ll rest ( ll n ) { return n % kCycle ; }",
        R"(class Solution { public : bool canWinNim ( int n ) { return rest ( n ) != 0 ; } } ;)"},
       "AC"},
      {{"using Row = std :: vector < int > ;", "Row wins = { 0 , 1 , 1 , 1 } ;",
        "struct Solution final { bool canWinNim ( int n ) ; } ;",
        "bool Solution :: canWinNim ( int n ) { return wins [ n % 4 ] ; }",
        "int main ( ) { return Solution ( ) . canWinNim ( 4 ) ; }"},
       "AC"},
      {{"bool wins ( long n ) { return n % 4 ; }",
        "static inline unsigned int wins ( int n ) { return n % 3 ; }",
        "template < class T > T same ( T x ) { return x ; }",
        "class Solution { public : bool canWinNim ( int n ) { return wins ( "
        "same "
        "( n ) ) ; } } ;"},
       "WA"}};
  return kSolutions;
}

class Disguiser {
 public:
  explicit Disguiser(unsigned seed) : random_(seed) {}

  std::string file_of(const Solution& solution) {
    std::string text = prose();
    for (const std::string& declaration : solution.declarations) {
      for (const std::string& word : split(declaration, ' ')) {
        text += word + one_of({" ", " ", " ", " ", "\n", "\t", " /* } ; */ ",
                               " // it's \"class X {\n", "\n\n"});
      }
      text += "\n" + prose();
    }
    return encoded(replace_all(text, "\n", one_of({"\n", "\r\n", "\r"})));
  }

 private:
  std::string one_of(const Words& choices) {
    return choices[random_() % choices.size()];
  }

  std::string prose() {
    std::string lines;
    for (auto count = random_() % 3; count > 0; --count) {
      lines +=
          one_of({"Solution", "Approach 1:", "## Counting in fours",
                  "It isn't hard.", "Time complexity: O(n)", "O(1)", "```cpp",
                  "using four instead, it's right", "long story short",
                  "class notes for week two", "Let n = 4", "\"Keep it simple\"",
                  "See https://example.org/nim", "The answer depends on n;",
                  "- take {1, 2, 3} stones from the heap",
                  "=====", "Hello, world", "Note (fast):", "Output: true"}) +
          "\n";
    }
    return lines;
  }

  std::string encoded(const std::string& text) {
    const std::string mark =
        one_of({"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"});
    if (mark.size() != 2) return mark + text;
    std::string wide = mark;
    for (const char letter : text)
      wide +=
          mark[0] == '\xFF' ? std::string{letter, 0} : std::string{0, letter};
    return wide;
  }

  std::mt19937 random_;
};

// What the compiler would be given, without comments and spacing.
std::string code_of(const languages::Outline& outline) {
  if (outline.attempts.size() != 1) return "not one attempt";
  languages::Excerpt excerpt(outline, outline.attempts[0],
                             languages::Reading::kCpp);
  excerpt.leave_out_prose_and_headers("");
  std::string code;
  for (const languages::Token& token : languages::tokens_of(excerpt.source()))
    code += trim(token.text) + " ";
  return code;
}

TEST(Outline, ProseCommentsEncodingsAndLineBreaksLeaveTheCodeAlone) {
  const TempFolder folder;
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Solution& solution =
        plain_solutions()[seed % plain_solutions().size()];
    write_file(folder / "a.cpp", Disguiser(seed).file_of(solution));
    const languages::Outline disguised =
        languages::outline_of({read_text(folder / "a.cpp")});
    ASSERT_EQ(code_of(disguised),
              code_of(languages::outline_of(
                  {fmt::format("{}", fmt::join(solution.declarations, "\n"))})))
        << "seed " << seed << "\n"
        << disguised.source.text;
  }
}

TEST(SlowOutline, ProseCommentsEncodingsAndLineBreaksLeaveTheVerdictAlone) {
  FileTexts files;
  for (unsigned seed = 0; seed < 6; ++seed) {
    files[fmt::format("{}.cpp", seed)] =
        Disguiser(1000 + seed).file_of(plain_solutions()[seed % 3]);
  }
  const Json results = judge_files(files);
  ASSERT_EQ(results.size(), files.size());
  for (unsigned seed = 0; seed < 6; ++seed)
    EXPECT_TRUE(gets(results[seed], plain_solutions()[seed % 3].verdict));
}

}  // namespace
}  // namespace memolab::tests
