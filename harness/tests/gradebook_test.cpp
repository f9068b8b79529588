#include "harness/mark/gradebook.hpp"

#include "harness/mark/archive.hpp"
#include "harness/mark/class_rows.hpp"
#include "harness/mark/entries.hpp"
#include "harness/mark/feedback_zip.hpp"
#include "harness/mark/students.hpp"
#include "harness/tests/mark_support.hpp"

namespace memolab::tests {
namespace {

using mark::GradeCell;

std::string canvas_export(const std::string& ada = "",
                          const std::string& bo = "") {
  return "Student,ID,SIS Login ID,Section,Lab 30 (7),Lab 3 (8),Final Score\n"
         ",,,,,Manual Posting,\n"
         "    Points Possible,,,,0.00,20.00,(read only)\n"
         "\"King, Ada\",1,aking,A,4.00," +
         ada + ",80.00\n\"Li, Bo\",2,bli,A,," + bo +
         ",\n\"Student, Test\",9,a1b2,A,,,\n";
}

struct Filling {
  FileTexts scores{{"Ada King", "81"}};  // Out of 100, as marks.csv has them.
  std::string column = "Lab 3";
  std::optional<double> points = 20;
  bool overwrite = false;
  std::string scheme{};
};

mark::Gradebook filled(const std::string& bytes, const Filling& filling = {}) {
  const TempFolder folder;
  write_file(folder / "export.csv", bytes);
  const mark::Sheet sheet = mark::read_sheet(folder / "export.csv");
  const mark::GradeColumn column =
      find_grade_column(sheet, filling.column, filling.points);
  const mark::Roster roster = roster_in(sheet);
  std::vector<mark::Student> batch;
  for (const auto& [name, score] : filling.scores)
    batch.push_back({.name = name, .uploads = {{name, ""}}});
  mark::Rows rows = rows_for(batch, roster, {});
  mark::Grading grading{.scores = {},
                        .full_score = 100,
                        .scheme = filling.scheme,
                        .overwrite = filling.overwrite};
  for (mark::Row& row : rows) {
    const bool is_missing = row.student.uploads.empty();
    if (is_missing) row.mark = {.verdict = mark::kMissing, .score = 0};
    grading.scores[row.feedback_file] =
        is_missing ? "0" : filling.scores.at(row.student.name);
  }
  return fill_gradebook(sheet, column, rows, grading);
}

std::string refusal_to_fill(const std::string& bytes, const Filling& filling) {
  return refusal_of([&] { filled(bytes, filling); });
}

TEST(Gradebook, OnlyTheCellChanges) {
  // Each export, with @ for the cell; what that held; and what it gets.
  const std::vector<std::array<std::string, 3>> exports{
      {canvas_export("@"), "", "16.20"},
      {"\uFEFF\"name\",Lab 3,note\r\n\r\n Ada\u00A0King ,@,\"a\r\n\"\"b\"\r\n",
       "\"\"", "\"16.20\""},
      {"My class\rname,note,Lab 3\rBo Li,\"a\rb\",\rAda King,,@", "", "16.20"},
      {"name;Lab 3\r\nAda King;@\r\n", "", "16,20"},
      {"name;Lab 2;Lab 3\nAda King;1.50;@\n", "", "16.20"},
      {"name\tid\tLab 3\nAda King\t12,0\t@\n", "", "16.20"},
      {"name,id,note,Lab 3\r\nAda King,1@\r\n", "", ",,16.20"},
      {"name,Lab 3\nAda King,@\n", "16.2", "16.2"},
      {"\"First name\",\"Last name\",\"Assignment: Lab 3 (Real)\",\"Course "
       "total (Real)\"\nAda,King,@,-\n",
       "-", "16.20"}};
  for (const auto& [text, before, after] : exports) {
    EXPECT_EQ(filled(replace_all(text, "@", before)).bytes,
              replace_all(text, "@", after));
  }
}

TEST(Gradebook, Utf16StaysUtf16) {
  const auto in_utf16 = [](const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
  };
  EXPECT_EQ(filled(in_utf16("name\tLab 3\r\nAda King\t\r\n")).bytes,
            in_utf16("name\tLab 3\r\nAda King\t16.20\r\n"));
}

TEST(Gradebook, MoodlesWorksheetGivesTheMaximumAndTheDecimalMark) {
  const std::string start =
      "ID,Vollständiger Name,Bewertung,Bestwertung,Bewertung kann geändert "
      "werden\nTeilnehmer/in5,Ada King,";
  EXPECT_EQ(filled(start + ",\"10,00\",Ja\n",
                   {.column = "bewertung", .points = std::nullopt})
                .bytes,
            start + "\"8,10\",\"10,00\",Ja\n");
}

TEST(Gradebook, AnExportsOwnRowsAreNoStudents) {
  EXPECT_EQ(filled(canvas_export()).cells.size(), 2U);
  EXPECT_EQ(filled("LastName,FirstName,ID,Lab 3 (8)\n    Points Possible,,,20\n"
                   "King,Ada,1,\nStudent,Test,9,\nTotal,,,0\n")
                .cells.size(),
            1U);
}

TEST(Gradebook, AGradeStaysUnlessOverwrittenAndAnExcuseAlways) {
  Filling filling{.scores = {{"Ada King", "81"}, {"Bo Li", "50"}}};
  const std::string graded = canvas_export("0.00", "EX");
  EXPECT_EQ(filled(graded, filling).bytes, graded);
  filling.overwrite = true;
  const mark::Gradebook book = filled(graded, filling);
  EXPECT_EQ(book.bytes, canvas_export("16.20", "EX"));
  EXPECT_EQ(book.cells[0].outcome, GradeCell::kReplaced);
  EXPECT_EQ(book.cells[1].outcome, GradeCell::kKept);
}

TEST(Gradebook, WithoutAUsableScoreACellIsLeft) {
  const std::vector<std::pair<Filling, GradeCell::Outcome>> cases{
      {{.scores = {{"Ada King", ""}}}, GradeCell::kNoScore},
      {{.scores = {{"Ada King", "=80+1"}}}, GradeCell::kNotANumber},
      {{.scheme = "other weights"}, GradeCell::kOtherRules}};
  for (auto [filling, outcome] : cases) {
    filling.overwrite = true;
    const mark::Gradebook book = filled(canvas_export("3.00"), filling);
    EXPECT_EQ(book.bytes, canvas_export("3.00"));
    EXPECT_EQ(book.cells[0].outcome, outcome);
    EXPECT_EQ(book.cells[1].outcome, GradeCell::kNothingHandedIn);
  }
}

TEST(Gradebook, AStrangerGetsNoRow) {
  const mark::Gradebook book =
      filled(canvas_export(), {.scores = {{"Ada King", "0"}, {"Zed", "81"}}});
  EXPECT_EQ(book.bytes, canvas_export("0.00"));
  EXPECT_EQ(book.cells.back().outcome, GradeCell::kNotOnRoster);
}

TEST(Gradebook, TheColumnIsOneThatTakesGrades) {
  const std::string moodle =
      "name,Quiz: Lab 3 (Real),Assignment: Lab 3 (Real),Lab 4\nAda King,-,-,\n";
  EXPECT_TRUE(says(refusal_to_fill(moodle, {}),
                   "2 columns called 'Lab 3': Quiz: Lab 3 (Real) Assignment: "
                   "Lab 3 (Real) try"));
  EXPECT_EQ(filled(moodle, {.column = "Assignment: Lab 3"}).column.index, 2U);
  EXPECT_TRUE(says(refusal_to_fill(moodle, {.column = "Lab"}),
                   "no column called 'Lab'. Its headings are: name Quiz"));
  EXPECT_TRUE(says(refusal_to_fill(moodle, {.column = "name"}), "who is who"));
  EXPECT_TRUE(says(refusal_to_fill(canvas_export(), {.column = "Final Score"}),
                   "(read only)"));
  EXPECT_TRUE(says(refusal_to_fill("Ada King\n", {}), "no row of headings"));
}

TEST(Gradebook, ARowOutOfLineIsRefused) {
  EXPECT_TRUE(says(refusal_to_fill("name,id,Lab 3,Lab 4\nKing, Ada,1,,5\n", {}),
                   "has more cells than there are headings"));
}

TEST(Gradebook, ThePointsAgreeWithTheExport) {
  EXPECT_EQ(filled(canvas_export(), {.points = std::nullopt}).column.points,
            20);
  EXPECT_TRUE(says(refusal_to_fill(canvas_export(), {.points = 25}),
                   "--points is 25, but the export says that 'Lab 3 (8)' is "
                   "out of 20"));
  EXPECT_EQ(filled(canvas_export(), {.column = "Lab 30"}).column.points, 20);
  EXPECT_TRUE(
      says(refusal_to_fill("name,Lab 3\nAda King,\n", {.points = std::nullopt}),
           "--points 20"));
}

TEST(Gradebook, PointsAreAPositiveDecimal) {
  EXPECT_EQ(mark::parse_points("7,5"), 7.5);
  for (const char* text : {"0", "-1", "nan", "1,000", "20%"})
    EXPECT_THROW(mark::parse_points(text), BadInput) << text;
}

FileTexts files_in_zip(const std::string& bytes) {
  const TempFolder folder;
  write_file(folder / "a.zip", bytes);
  mark::Allowance allowance{kMiB, 100};
  mark::unpack({folder / "a.zip", "a.zip"}, folder / "files", allowance);
  FileTexts files;
  for (const fs::path& file : mark::entries_of(folder / "files"))
    files[file.filename()] = read_file(file);
  return files;
}

// Each student's feedback is their id.
mark::FeedbackZip zip_for(const Words& uploads) {
  const TempFolder folder;
  for (const std::string& name : uploads)
    write_file(folder / "class" / name, "x");
  const mark::Rows rows =
      rows_for(mark::students_in({folder / "class"}).students, {}, {});
  for (const mark::Row& row : rows)
    write_file(folder / row.feedback_file, row.student.id);
  return pack_feedback(rows, folder.path()).value_or(mark::FeedbackZip{});
}

TEST(FeedbackZip, CanvasGetsTheIdsOfAStudentAndOfTheirFile) {
  const mark::FeedbackZip zip =
      zip_for({"kingada_LATE_1_10_linked.py", "kingada_LATE_1_11_rest.zip",
               "libo_2_text.html", "müllerzoë_3_12_a.py"});
  EXPECT_EQ(files_in_zip(zip.bytes),
            (FileTexts{{"kingada_1_10_feedback.txt", "1"},
                       {"müllerzoë_3_12_feedback.txt", "3"}}));
  EXPECT_EQ(zip.left_out, Words{"libo"});
  EXPECT_TRUE(
      files_in_zip(zip_for({"anon_aB3_10_a.py", "anon_cD4_11_a.py"}).bytes)
          .contains("anon_aB3_10_feedback.txt"));
}

TEST(FeedbackZip, MoodleGetsTheParticipantsId) {
  EXPECT_EQ(
      files_in_zip(zip_for({"Ada King_5_assignsubmission_file/a.py",
                            "Bo_Li_6_assignsubmission_onlinetext_/a.html"})
                       .bytes),
      (FileTexts{{"Ada King_5_assignsubmission_file_feedback.txt", "5"},
                 {"Bo Li_6_assignsubmission_file_feedback.txt", "6"}}));
}

TEST(FeedbackZip, OtherLayoutsHaveNone) {
  EXPECT_EQ(zip_for({"ada.py", "bo.py"}).files, 0U);
}

process::Outcome mark_into_gradebook(const TempFolder& folder,
                                     const Words& options = {},
                                     const std::string& roster = "export.csv") {
  Words words{"mark",    "nim",      "class", "--out",    "marks",
              "--quick", "--roster", roster,  "--column", "Lab 3"};
  words.insert(words.end(), options.begin(), options.end());
  return memolab(words, folder.path());
}

TEST(Gradebook, AMistakeStopsItBeforeAnythingIsWritten) {
  const TempFolder folder;
  write_files(folder.path(), {{"class/ada king.py", nim_in_python()},
                              {"export.csv", canvas_export()},
                              {"marks/gradebook.csv", canvas_export()}});
  EXPECT_EQ(mark_into_gradebook(folder, {"--points", "5"}).code, 2);
  EXPECT_TRUE(says(mark_into_gradebook(folder, {}, "marks/gradebook.csv").err,
                   "is an input"));
  EXPECT_EQ(mark::entries_of(folder / "marks").size(), 1U);
}

TEST(SlowGradebook, ALateBatchAndTheTeachersEditsGoBackToo) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  const fs::path book = folder / "marks/gradebook.csv";
  write_files(folder.path(), {{"class/kingada_1_10_a.py", nim_in_python()},
                              {"export.csv", canvas_export()}});
  const std::string summary = mark_into_gradebook(folder).out;
  EXPECT_TRUE(says(summary, "Left, as nothing was handed in: Li, Bo."));
  EXPECT_TRUE(fits_a_terminal(summary));
  EXPECT_EQ(read_file(book), canvas_export("20.00"));

  fs::remove_all(folder / "class");
  write_files(
      folder.path(),
      {{"class/libo_LATE_2_11_a.py", nim_in_python()},
       {"marks/marks.csv", replace_all(read_file(folder / "marks/marks.csv"),
                                       "AC,100", "AC,87.5")},
       {"marks/feedback/kingada_1.txt", "See me."},
       {"marks/gradebook.csv", "mine"}});
  const Json late = parse_json(mark_into_gradebook(folder, {"--json"}).out);
  EXPECT_EQ(read_file(book), canvas_export("17.50", "20.00"));
  EXPECT_EQ(late["gradebook"]["cells"][0]["by_hand"], true);
  EXPECT_EQ(late["feedback_zip"]["files"], 2);
  EXPECT_EQ(files_in_zip(read_file(folder / "marks/feedback.zip"))
                .at("kingada_1_10_feedback.txt"),
            "See me.");
  EXPECT_EQ(read_file(folder / ("marks/gradebook.edited-" +
                                fingerprint("mine") + ".csv")),
            "mine");

  EXPECT_TRUE(
      says(memolab({"mark", "nim", "class", "--out", "marks", "--quick"},
                   folder.path())
               .out,
           "--column renews gradebook.csv and feedback.zip"));
}

}  // namespace
}  // namespace memolab::tests
