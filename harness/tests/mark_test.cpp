#include "harness/input/delimited.hpp"
#include "harness/mark/archive.hpp"
#include "harness/mark/roster.hpp"
#include "harness/mark/work.hpp"
#include "harness/tests/judge_support.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace memolab::tests {
namespace {

std::string zip_of(const FileTexts& files) {
  const TempFolder folder;
  archive* zip = archive_write_new();
  archive_write_set_format_zip(zip);
  archive_write_open_filename(zip, (folder / "a.zip").c_str());
  for (const auto& [name, text] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, std::ssize(text));
    archive_write_header(zip, entry);
    archive_write_data(zip, text.data(), text.size());
    archive_entry_free(entry);
  }
  archive_write_free(zip);
  return read_file(folder / "a.zip");
}

Words students_of(const Words& files, bool was_an_archive = false) {
  const TempFolder folder;
  for (const std::string& file : files) write_file(folder / file, "");
  Words found;
  for (const mark::Student& student :
       mark::students_in(folder.path(), was_an_archive, {}))
    found.push_back(student.name + "|" + student.id +
                    (student.is_late ? "|late" : ""));
  return found;
}

TEST(Students, AreFoundInEachPlatformsLayout) {
  EXPECT_EQ(students_of({"adaking_12_340_a_1_2_b.cpp", "adaking_12_341_a.h",
                         "bo_LATE_13_text.html", "LATE_anon_x1Y_77_a.py"}),
            (Words{"adaking|12", "anon_x1Y|anon_x1Y|late", "bo|13|late"}));
  EXPECT_EQ(
      students_of({"Ada King_7_assignsubmission_file/a.cpp",
                   "Ada King_7_assignsubmission_onlinetext_/onlinetext.html",
                   "Ada King_8_assignsubmission_file_a.cpp", "__MACOSX/._a"}),
      (Words{"Ada King|7", "Ada King|8"}));
  EXPECT_EQ(students_of({"hw-1-submissions/hw-1-ada-k/a.cpp",
                         "hw-1-submissions/hw-1-ada-m/a.cpp"}),
            (Words{"ada-k|ada-k", "ada-m|ada-m"}));
  EXPECT_EQ(students_of({"class/ada.cpp", "class/ada.pdf", "class/bo/a.py",
                         "class/README.md"},
                        true),
            (Words{"ada|", "bo|"}));
}

TEST(Roster, MatchesByIdAndThenByNameInAnyOrder) {
  const TempFolder folder;
  for (const char* text : {"Student,ID\n    Points Possible,\n\"King, "
                           "Ada\",1\n\"Li, Bo\",2\n\"Li, Bo\",3\n",
                           "Week 3\r\nFirst name;Surname;ID "
                           "number\r\nAda;King;1\r\nBo;Li;2\r\nBo;Li;3.0\r\n",
                           "Ada King\t1\nBo Li\t2\nBo Li\t3\n"}) {
    write_file(folder / "roster.csv", text);
    std::vector<mark::Student> students{
        {"kingada", "99"}, {"libo", "3"}, {"stranger"}};
    join_roster(mark::read_roster(folder / "roster.csv"), students);
    ASSERT_EQ(students.size(), 4U) << text;
    EXPECT_EQ(students[3].id, "2");
    EXPECT_TRUE(!students[0].is_off_the_roster &&
                students[2].is_off_the_roster);
  }
  std::vector<mark::Student> students{{"libo"}};
  EXPECT_TRUE(says(refusal_of([&] {
                     join_roster(mark::read_roster(folder / "roster.csv"),
                                 students);
                   }),
                   "several rows"));
}

TEST(Archives, StayInTheirFolderAndWithinTheirLimits) {
  const TempFolder folder;
  write_file(folder / "a.zip",
             zip_of({{"../out.cpp", "12345"}, {folder / "absolute.cpp", "6"}}));
  for (mark::Allowance allowance : {mark::Allowance{5, 9}, {9, 1}}) {
    EXPECT_TRUE(says(
        refusal_of([&] { unpack(folder / "a.zip", folder / "in", allowance); }),
        "more than the limit"));
    EXPECT_FALSE(fs::exists(folder / "in"));
  }
  mark::Allowance enough{6, 2};
  unpack(folder / "a.zip", folder / "in", enough);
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

TEST(SlowMark, GivesEachStudentOneRowAndJudgesOnlyWhatChanged) {
  const TempFolder folder;
  const std::string wrong = nim_class("return n % 3;");
  FileTexts files{{"ada_1_10_nim.cpp", nim_class()},
                  {"ada_1_11_first.cpp", wrong},
                  {"bo_LATE_2_12_work.zip",
                   zip_of({{"src/nim.cpp", wrong},
                           {"build/nim.cpp", nim_class()},
                           {"README.md", "```cpp\n" + nim_class() + "```\n"}})},
                  {"cy_3_13_essay.pdf", std::string("%PDF-1.4\0\1", 10)},
                  {"di_4_14_other.cpp", can_i_win_class("")},
                  {"ed_5_text.html",
                   "<h1>Nim: Ed</h1><p>class Solution { public:<br>&nbsp; bool "
                   "canWinNim(int n) { return n &lt; 9 &amp;&amp; n % 4 || n % "
                   "4 &amp;&amp; n &lt; 1000; } };</p>"},
                  {"flo_6_16_deep.cpp",
                   read_file(fixture("submissions/slow/nim_deep.cpp"))},
                  {"gus_7_17_broken.zip", "not a zip"}};
  write_file(folder / "class.zip", zip_of(files));
  write_file(folder / "roster.csv",
             "name,id\n=1+1,8\nAda,1\nBo,2\nCy,3\nDi,4\nEd,5\nFlo,6\nGus,7\n");
  const Words mark{"mark",    "nim",      "class.zip",  "--out",        "marks",
                   "--quick", "--roster", "roster.csv", "--time-limit", "30s"};
  const process::Outcome outcome = memolab(mark, folder.path());
  EXPECT_TRUE(says(outcome.out, "deep_recursion 1")) << outcome.err;
  EXPECT_TRUE(fits_a_terminal(outcome.out));
  Words rows;
  FileTexts details;
  for (const DelimitedRow& row :
       read_delimited(read_file(folder / "marks/marks.csv"))) {
    rows.push_back(row.cells[0] + " " + row.cells[2] + " " + row.cells[3] +
                   " " + row.cells[4]);
    details[row.cells[0]] = row.cells[5];
    EXPECT_TRUE(row.line == 1 || fs::exists(folder / "marks" / row.cells[6]));
  }
  EXPECT_EQ(rows, (Words{"student late verdict score", "'=1+1 false missing 0",
                         "ada false AC 100", "bo true WA 25", "cy false JE 0",
                         "di false CE 0", "ed false WA 50", "flo false RE 75",
                         "gus false JE 0"}));
  EXPECT_TRUE(fs::exists(folder / "marks/feedback/_1_1_8.txt"));
  EXPECT_TRUE(says(details["ada"], "best of 2 attempts"));
  EXPECT_TRUE(says(details["cy"], "essay.pdf"));
  EXPECT_TRUE(says(details["di"], "a solution to Can I Win"));
  EXPECT_TRUE(says(details["gus"], "Can't unpack broken.zip"));
  EXPECT_TRUE(
      says(read_file(folder / "marks/feedback/flo_6.txt"), "nest too deeply"));

  files["cy_3_18_late.cpp"] = wrong;
  files["late_8_19_essay.txt"] = "Sorry.";
  write_file(folder / "marks/feedback/cy_3.txt", "See me.");
  write_file(folder / "class.zip", zip_of(files));
  write_file(folder / "marks/marks.csv", "edited by hand");
  write_file(folder / "marks/feedback/ada_1.txt", "Well done.");
  EXPECT_EQ(memolab_json(mark, 0, folder.path())["judged"], 2);
  EXPECT_FALSE(fs::exists(folder / "marks/feedback/_1_1_8.txt"));
  EXPECT_EQ(read_file(folder / ("marks/feedback/cy_3.edited-" +
                                fingerprint("See me.") + ".txt")),
            "See me.");
  EXPECT_EQ(read_file(folder / ("marks/marks.edited-" +
                                fingerprint("edited by hand") + ".csv")),
            "edited by hand");
  EXPECT_EQ(read_file(folder / "marks/feedback/ada_1.txt"), "Well done.");
}

TEST(SlowMark, TheManualsCommandPassesTheLoopOfExerciseFour) {
  const TempFolder folder;
  write_file(
      folder / "class/a.cpp",
      nim_class("bool a = 1, b = 1, c = 0;\nfor (int i = 0; i < n; ++i) { bool "
                "d = !(a && b && c); a = b, b = c, c = d; }\nreturn c;"));
  const std::string options = "--out marks --quick --time-limit 10s";
  ASSERT_TRUE(says(read_file(source_folder() / "docs/teaching.md"),
                   "memolab mark nim class.zip " + options));
  EXPECT_TRUE(gets(memolab_json(split("mark nim class " + options, ' '), 0,
                                folder.path())["results"][0],
                   "AC"));
}

}  // namespace
}  // namespace memolab::tests
