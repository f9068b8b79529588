#include "harness/mark/archive.hpp"
#include "harness/mark/entries.hpp"
#include "harness/mark/html.hpp"
#include "harness/mark/work.hpp"
#include "harness/tests/mark_support.hpp"

namespace memolab::tests {
namespace {

TEST(Archives, StayInTheirFolderAndWithinTheirLimits) {
  const TempFolder folder;
  write_file(folder / "a.zip",
             zip_of({{"../out.cpp", "12345"}, {folder / "absolute.cpp", "6"}}));
  for (mark::Allowance allowance : {mark::Allowance{5, 9}, {9, 1}}) {
    EXPECT_TRUE(
        says(refusal_of([&] {
               unpack({folder / "a.zip", "a.zip"}, folder / "in", allowance);
             }),
             "more than the limit"));
    EXPECT_FALSE(fs::exists(folder / "in"));
  }
  mark::Allowance enough{6, 2};
  unpack({folder / "a.zip", "a.zip"}, folder / "in", enough);
  EXPECT_EQ(read_file(folder / "in/out.cpp"), "12345");
  EXPECT_EQ(mark::entries_of(folder.path()).size(), 2U);

  std::string nested = "deep";
  for (int i = 0; i < 4; ++i) nested = zip_of({{"a.zip", nested}});
  write_file(folder / "a.zip", nested);
  EXPECT_TRUE(
      says(mark::Work({.name = "a", .uploads = {{folder / "a.zip", "a.zip"}}})
               .troubles.at(0),
           "3 deep at most"));
}

TEST(Archives, KeepBothEntriesOfOnePath) {
  const TempFolder folder;
  write_file(folder / "a.zip", zip_of({{"x/a.py", "1"}, {"x/a.py", "2"}}));
  mark::Allowance enough{9, 9};
  unpack({folder / "a.zip", "a.zip"}, folder / "in", enough);
  EXPECT_EQ(read_file(folder / "in/x/a.py"), "1");
  EXPECT_EQ(read_file(folder / "in/x/a (2).py"), "2");
}

TEST(Work, APageGivesTheCodeAsItWasTyped) {
  EXPECT_EQ(
      mark::text_of_html("<h1>Ada</h1><p>def f():<br>\n  <b>return</b> "
                         "<i>1</i> &lt; &#50;<!-- x --></p>\n<pre>a\n b</pre>"),
      "def f():\n  return 1 < 2\na\n b\n");
}

TEST(Work, AReceiptGivesOnlyItsFieldAndANameItsLetters) {
  const TempFolder folder;
  write_file(folder / "\x88.txt",
             "Name: A (a)\r\n\r\nSubmission Field:\r\n<p>x = "
             "1</p>\r\n\r\nComments:\r\nNone.");
  const mark::Work work(
      {.name = "a", .uploads = {{folder.path(), "", "cp866"}}});
  EXPECT_EQ(trim(read_file(work.folder() / "И.txt")), "x = 1");
}

TEST(Work, LeavesOutOnlyFoldersThatAToolMade) {
  const TempFolder folder;
  write_files(folder.path(), {{"Building_the_table/a.py", ""},
                              {"debug/b.py", ""},
                              {"build/CMakeFiles/c.cpp", ""},
                              {"env/pyvenv.cfg", ""},
                              {"env/lib/d.py", ""}});
  EXPECT_EQ(mark::Work({.name = "a", .uploads = {{folder.path(), ""}}}).files,
            (Words{"Building_the_table/a.py", "debug/b.py", "env/pyvenv.cfg"}));
}

TEST(SlowMark, GivesEachStudentOneRow) {
  const TempFolder folder;
  const std::string wrong = nim_class("return n % 4 == 0;");
  write_files(
      folder / "class",
      {{"ada_1_10_nim.cpp", nim_class()},
       {"ada_1_11_first.cpp", wrong},
       {"bo_LATE_2_12_work.zip",
        zip_of({{"src/nim.cpp", wrong},
                {"README.md", "```cpp\n" + nim_class() + "```\n"}})},
       {"di_4_14_other.cpp", can_i_win_class("")},
       {"ed_5_text.html",
        "<h1>Nim: Ed</h1><p>class Solution { public:<br>&nbsp; bool "
        "canWinNim(int n) { return n &gt; 0 &amp;&amp; n % 4; } };</p>"},
       {"flo_6_16_deep.cpp",
        read_file(fixture("submissions/slow/nim_deep.cpp"))}});
  write_file(folder / "roster.csv",
             "name,id\n=1+1,8\nAda,1\nBo,2\nDi,4\nEd,5\nFlo,6\n");
  auto marks = marks_for(folder, "nim",
                         {"--roster", "roster.csv", "--time-limit", "30s"});
  Words rows;
  for (auto& [name, row] : marks) {
    rows.push_back(name + " " + row["late"] + " " + row["verdict"]);
    EXPECT_TRUE(fs::exists(folder / "marks" / row["feedback"])) << name;
  }
  EXPECT_EQ(rows, (Words{"'=1+1 false missing", "ada false AC", "bo true WA",
                         "di false CE", "ed false AC", "flo false RE"}));
  EXPECT_TRUE(says(marks["ada"]["detail"], "best of 2 attempts"));
  EXPECT_TRUE(says(marks["di"]["detail"], "a solution to Can I Win"));
  EXPECT_EQ(marks["flo"]["cause"], "deep_recursion");
  EXPECT_TRUE(
      says(read_file(folder / "marks/feedback/flo_6.txt"), "nest too deeply"));
}

TEST(SlowMark, WhatIsNotTheStudentsFaultGetsAFlagAndNoScore) {
  const TempFolder folder;
  write_files(folder / "class",
              {{"locked.zip", zip_of({{"a.cpp", nim_class()}}, "secret")},
               {"damaged.zip", "not a zip"},
               {"starter/solution.cpp", nim_class("return {};")},
               {"starter/test.cpp", nim_class()},
               {"data.py", nim_in_python("open(__file__ + '.json')")},
               {"zipped_link.zip", zip_of({{"a.cpp", "->../../right.cpp"}})},
               {"essay.pdf", std::string("%PDF-1.4\0\1", 10)},
               {"too_new.cpp",
                nim_class("return ranges::contains(array{1, 2, 3}, n % 4);")},
               {"typo.cpp", nim_class("return n % 4")}});
  write_file(folder / "right.cpp", nim_class());
  fs::create_symlink(folder / "right.cpp", folder / "class/link.cpp");
  auto marks = marks_for(folder, "nim");
  // A library that is new enough accepts it.
  if (marks["too_new"]["verdict"] == "AC") marks.erase("too_new");
  for (auto& [name, row] : marks) {
    EXPECT_EQ(row["score"], name == "typo" ? "0" : "") << name;
    EXPECT_EQ(row["flag"].empty(), name == "typo") << name;
  }
  EXPECT_GE(marks.size(), 6U);
}

TEST(SlowMark, EachMemberOfAGroupGetsItsMark) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "class/Team A_7_assignsubmission_file/a.py",
             nim_in_python());
  write_file(folder / "roster.csv",
             "name,Group\nAda,Team A\nBo,Team A\nCy,Team B\n");
  auto marks = marks_for(folder, "nim", {"--roster", "roster.csv"});
  EXPECT_EQ(marks["Ada"]["score"] + " " + marks["Bo"]["score"], "100 100");
  EXPECT_EQ(marks["Cy"]["verdict"], "missing");
  EXPECT_TRUE(
      says(read_file(folder / "marks/feedback/Bo.txt"), "feedback for Bo"));
}

TEST(SlowMark, TheManualsCommandPassesTheLoopOfExerciseFour) {
  const TempFolder folder;
  write_file(
      folder / "class/a.cpp",
      nim_class("bool a = 1, b = 1, c = 0;\nfor (int i = 0; i < n; ++i) { bool "
                "d = !(a && b && c); a = b, b = c, c = d; }\nreturn c;"));
  const std::string options = "--out nim_marks --quick --time-limit 10s";
  ASSERT_TRUE(says(read_file(source_folder() / "docs/teaching.md"),
                   "memolab mark nim class.zip " + options));
  EXPECT_TRUE(gets(memolab_json(split("mark nim class " + options, ' '), 0,
                                folder.path())["results"][0],
                   "AC"));
}

}  // namespace
}  // namespace memolab::tests
