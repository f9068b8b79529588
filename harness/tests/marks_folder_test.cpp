#include "harness/mark/marks_table.hpp"
#include "harness/process/sandbox.hpp"
#include "harness/tests/mark_support.hpp"

namespace memolab::tests {
namespace {

Json mark_nim(const TempFolder& folder, const Words& environment = {}) {
  const process::Outcome outcome =
      memolab({"mark", "nim", "class", "--out", "marks", "--quick", "--json"},
              folder.path(), environment);
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  return parse_json(outcome.out);
}

void hand_in_only(const TempFolder& folder, const FileTexts& files) {
  fs::remove_all(folder / "class");
  write_files(folder / "class", files);
}

TEST(SlowMarksFolder, OnlyWhatChangedIsJudgedAgain) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  hand_in_only(folder,
               {{"ada.py", nim_in_python()}, {"bo.py", nim_in_python()}});
  EXPECT_EQ(mark_nim(folder)["judged"], 2);
  write_files(folder / "marks/feedback",
              {{"ada.txt", "Well done."}, {"bo.txt", "See me."}});
  write_file(folder / "class/bo.py", nim_in_python("True"));
  const Json again = mark_nim(folder);
  EXPECT_EQ(again["judged"], 1);
  EXPECT_EQ(again["results"][1]["earlier_score"], 100);
  EXPECT_EQ(read_file(folder / "marks/feedback/ada.txt"), "Well done.");
  EXPECT_EQ(read_file(folder / ("marks/feedback/bo.edited-" +
                                fingerprint("See me.") + ".txt")),
            "See me.");
}

TEST(SlowMarksFolder, OtherToolsOrAnotherIsolationMeanNewMarks) {
  REQUIRE_RUNTIMES();
  REQUIRE_OR_SKIP(process::isolation().kind == process::Isolation::kBubblewrap,
                  "a bubblewrap that works");
  const TempFolder folder;
  hand_in_only(folder, {{"ada.py", nim_in_python()}});
  write_script(folder / "bin/g++", "exec /usr/bin/g++ \"$@\"");
  const std::string compiler = "CXX=" + (folder / "bin/g++").string();
  EXPECT_EQ(mark_nim(folder, {compiler})["judged"], 1);
  EXPECT_EQ(mark_nim(folder, {compiler})["judged"], 0);
  fs::last_write_time(folder / "bin/g++",
                      fs::file_time_type::clock::now() + std::chrono::hours(1));
  EXPECT_EQ(mark_nim(folder, {compiler})["judged"], 1);
  EXPECT_EQ(mark_nim(folder, {compiler, "MEMOLAB_BWRAP=none"})["judged"], 1);
}

TEST(SlowMarksFolder, ALateBatchKeepsTheFirstAndTheTeachersEdits) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "roster.csv", "name\nAda King\nBo Li\nCy Young\n");
  hand_in_only(folder, {{"kingada_1_10_a.py", nim_in_python("True")},
                        {"libo_2_11_a.py", nim_in_python()}});
  marks_for(folder, "nim", {"--roster", "roster.csv"});
  write_file(folder / "marks/marks.csv",
             "student;score;feedback;seen\r\n"
             "kingada;12,5;feedback/kingada_1.txt;yes\r\n");
  hand_in_only(folder, {{"Cy Young.py", nim_in_python()}});
  for (int run = 0; run < 2; ++run) {
    auto marks = marks_for(folder, "nim");
    EXPECT_EQ(marks.size(), 3U);
    EXPECT_EQ(marks["kingada"]["score"] + marks["kingada"]["seen"], "12,5yes");
    EXPECT_EQ(marks["libo"]["score"] + marks["libo"]["flag"], "100");
    EXPECT_EQ(marks["Cy Young"]["score"], "100");
  }
  EXPECT_TRUE(says(read_file(folder / "marks/feedback/libo_2.txt"), "100 of"));
}

TEST(MarksTable, KeepsAnAddedRowAndNamesAReplacedScore) {
  const mark::Rows earlier{{.student = {"ada"},
                            .feedback_file = "feedback/ada.txt",
                            .mark = {"WA", 81}}};
  mark::Rows now = earlier;
  now[0].mark.score = 79;
  view::Table table = mark::table_of(now);
  EXPECT_EQ(mark::keep_edits(
                "student,score,feedback\nada,95,feedback/ada.txt\nolga,77,\n",
                earlier, table),
            Words{"95 for ada"});
  EXPECT_TRUE(says(as_csv(table), "\nada,,false,WA,79,"));
  EXPECT_TRUE(says(as_csv(table), "\nolga,,,,77,"));
}

// Returns the stored table.
std::map<std::string, FileTexts> stored_marks_and_a_late_batch(
    const TempFolder& folder, const std::string& stored) {
  fs::copy(fixture(stored), folder / "marks", fs::copy_options::recursive);
  hand_in_only(folder, {{"youngcy_13_103_nim.py", nim_in_python()}});
  return rows_of_table(folder / "marks/marks.csv");
}

TEST(SlowMarksFolder, FormatOneOpensWhole) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  auto before = stored_marks_and_a_late_batch(folder, "formats/marks_1");
  EXPECT_TRUE(says(
      memolab({"mark", "can_i_win", "class", "--out", "marks"}, folder.path())
          .err,
      "holds the marks for nim"));
  auto marks = marks_for(folder, "nim");
  EXPECT_EQ(marks.size(), 3U);
  EXPECT_EQ(marks["youngcy"]["roster_name"] + marks["youngcy"]["score"],
            "Cy Young100");
  for (const char* name : {"adaking", "libo"}) {
    for (const auto& [heading, cell] : before[name])
      EXPECT_EQ(marks[name][heading], cell);
    EXPECT_TRUE(says(marks[name]["flag"], "by other rules"));
    EXPECT_EQ(read_file(folder / "marks" / marks[name]["feedback"]),
              read_file(fixture("formats/marks_1") / marks[name]["feedback"]));
  }
}

TEST(SlowMarksFolder, FormatTwoOpensWhole) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  auto before = stored_marks_and_a_late_batch(folder, "formats/marks_2");
  auto marks = marks_for(folder, "nim");
  EXPECT_EQ(marks["adaking"], before["adaking"]);
  EXPECT_EQ(marks["libo"], before["libo"]);
}

TEST(SlowMarksFolder, TheJudgesTableIsNotReplacedOnceEdited) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "a.py", nim_in_python("True"));
  const auto files_after_judging = [&] {
    memolab({"judge", "a.py", "--quick", "--csv", "out/marks.csv"},
            folder.path());
    return std::distance(fs::directory_iterator(folder / "out"), {});
  };
  EXPECT_EQ(files_after_judging(), 1);
  write_file(folder / "a.py", nim_in_python("False"));
  EXPECT_EQ(files_after_judging(), 1);
  write_file(folder / "out/marks.csv", "mine");
  EXPECT_EQ(files_after_judging(), 2);
  EXPECT_EQ(
      read_file(folder / ("out/marks.edited-" + fingerprint("mine") + ".csv")),
      "mine");
}

}  // namespace
}  // namespace memolab::tests
