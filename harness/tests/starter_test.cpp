// Starters, run by themselves and judged.
#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

struct StarterKind {
  std::string signature, limits, input, output;
  FileTexts bodies;  // Right ones, by the file's ending.
};

void write_starter_problem(const fs::path& folder, const StarterKind& kind,
                           const std::string& reference) {
  write_file(folder / "problem.toml",
             fmt::format(R"(format_version = 1
title = "Huffman coding: not an encoding"
statement = '''
See C:\users\
It costs $examples. */ ??/
\u000a and \\u000a are text.'''
signature = "{}"
limits = [{}]
[[examples]]
input = '''{}'''
output = '''{}'''
[[solutions]]
file = "right.py"
)",
                         kind.signature, kind.limits, kind.input, kind.output));
  write_file(folder / "right.py", reference);
}

// What it prints, with no help from memolab.
std::string run_alone(const fs::path& file, const std::string& option = "") {
  const FileTexts commands{{".py", "python3 $0 $1"},
                           {".java", "java $0 $1"},
                           {".cpp", "c++ $0 && ./a.out $1"},
                           {".c", "cc $0 && ./a.out $1"}};
  const process::Outcome outcome = process::run(
      {.words = {"sh", "-c", commands.at(file.extension()), file, option},
       .folder = file.parent_path()});
  EXPECT_TRUE(outcome.succeeded()) << outcome.err << read_file(file);
  return outcome.out;
}

std::string with_body(std::string starter, const std::string& body) {
  EXPECT_TRUE(RE2::Replace(
      &starter,
      R"((?s)(Write your solution.*?\n[^\n]*\)[^\n]*[:{]\n)( *(pass|return [^\n]*)\n)?)",
      "\\1" + body + "\n"));
  return starter;
}

void try_starters(const StarterKind& kind) {
  const bool is_program = kind.signature == "program";
  const TempFolder folder;
  std::string head = "def solve():\n";
  if (!is_program) {
    head = "class Solution:\n    def " +
           replace_all(kind.signature, "(", "(self, ") + ":\n";
  }
  write_starter_problem(
      folder / "problem", kind,
      head + kind.bodies.at("py") + (is_program ? "\nsolve()\n" : "\n"));
  FileTexts filled;
  for (const auto& [ending, body] : kind.bodies) {
    const process::Outcome made =
        memolab({"starter", folder / "problem", ending});
    ASSERT_EQ(made.code, 0) << made.err;
    const std::string name = "mine." + ending;
    write_file(folder / name, filled[name] = with_body(made.out, body));
    EXPECT_TRUE(says(run_alone(folder / name, is_program ? "--examples" : ""),
                     ": right\n"))
        << name;
  }
  for (const Json& result :
       judge_files(filled, {"--quick", "--problem", folder / "problem"})) {
    EXPECT_TRUE(gets(result, "AC"));
    EXPECT_FALSE(says(json_text(result), "own main"));
  }
}

TEST(SlowStarters, WideNumbersAndQuotedText) {
  REQUIRE_RUNTIMES();
  try_starters(
      {.signature = "total(nums: list[int], answer: str) -> int",
       .limits =
           R"("1 <= nums.length <= 3", "0 <= nums[i] <= 10^12", "1 <= answer.length <= 5")",
       .input = R"(nums = [5000000000,1], answer = "a\"\\")",
       .output = "5000000003",
       .bodies = {{"py", "        return nums[0] + len(answer)"},
                  {"java", "return nums[0] + answer.length();"},
                  {"cpp", "return nums[0] + answer.size();"},
                  {"c", "return nums[0] + strlen(answer);"}}});
}

TEST(LongStarters, NodesInAndOut) {
  REQUIRE_RUNTIMES();
  try_starters(
      {.signature = "graft(root: TreeNode, head: ListNode) -> TreeNode",
       .limits =
           R"("1 <= root.length <= 6", "1 <= head.length <= 3", "0 <= Node.val <= 9")",
       .input = "root = [1,null,2], head = [7,8]",
       .output = "[7,1,null,null,2]",
       .bodies = {{"py", "        return TreeNode(head.val, root)"},
                  {"java", "return new TreeNode(head.val, root, null);"},
                  {"cpp", "return new TreeNode(head->val, root);"}}});
}

TEST(LongStarters, AGridThatIsChangedInPlace) {
  REQUIRE_RUNTIMES();
  try_starters(
      {.signature = "cross(board: list[list[char]]) -> None",
       .limits = R"("1 <= board.length <= 3", "1 <= board[i].length <= 3")",
       .input = R"(board = [["a","b"],["c","d"]])",
       .output = R"([["x","b"],["c","d"]])",
       .bodies = {{"py", "        board[0][0] = 'x'"},
                  {"java", "board[0][0] = 'x';"},
                  {"cpp", "board[0][0] = 'x';"}}});
}

TEST(LongStarters, FractionsNeedOnlyBeClose) {
  REQUIRE_RUNTIMES();
  try_starters({.signature = "thirds(n: int) -> list[float]",
                .limits = R"("1 <= n <= 9")",
                .input = "n = 1",
                .output = "[0.33333]",
                .bodies = {{"py", "        return [n / 3]"},
                           {"java", "return new double[] {n / 3.0};"},
                           {"cpp", "return {n / 3.0};"}}});
}

TEST(LongStarters, AProgram) {
  REQUIRE_RUNTIMES();
  try_starters({.signature = "program",
                .limits = R"("1 <= n <= 9")",
                .input = "4\n",
                .output = "8\n",
                .bodies = {{"py", "    print(2 * int(input()))"},
                           {"java", "out.println(2 * in.nextInt());"},
                           {"cpp", "int n; in >> n; out << 2 * n;"}}});
}

TEST(SlowStarters, AnotherAnswerIsWrongUnlessSeveralAreRight) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  for (const auto& [problem, verdict] :
       {std::pair{"coin_change", ": wrong\n"},
        {"longest_palindromic_substring", "may still be right\n"}}) {
    write_file(folder / "mine.py", memolab({"starter", problem, "python"}).out);
    EXPECT_TRUE(says(run_alone(folder / "mine.py"), verdict));
  }
}

}  // namespace
}  // namespace memolab::tests
