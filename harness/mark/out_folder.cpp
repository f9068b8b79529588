#include "harness/mark/out_folder.hpp"

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/mark/marks_table.hpp"

namespace memolab::mark {
namespace {

constexpr const char* kKept = ".memolab";  // Its own records.
constexpr const char* kLedger = ".memolab/rows.json";
constexpr const char* kPartialMarks = "marks.partial.csv";
constexpr int kFormat = 2;  // Format 1 has no ledger, only marks.csv.

template <class Item>
std::optional<Item> unless_null(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Item>());
}

Json json_of(const Mark& mark) {
  return {{"verdict", mark.verdict}, {"score", or_null(mark.score)},
          {"cause", mark.cause},     {"detail", mark.detail},
          {"flag", mark.flag},       {"points", or_null(mark.points)},
          {"scheme", mark.scheme}};
}

Mark mark_in(const Json& json) {
  return {.verdict = json.at("verdict"),
          .score = unless_null<int>(json.at("score")),
          .cause = json.at("cause"),
          .detail = json.at("detail"),
          .flag = json.at("flag"),
          .points = unless_null<ForEachGroup<int>>(json.at("points")),
          .scheme = json.at("scheme")};
}

Json json_of(const Row& row) {
  return {{"student", row.student.name},
          {"id", row.student.id},
          {"late", row.student.is_late},
          {"feedback", row.feedback_file},
          {"name_in_zip", row.student.name_in_zip},
          {"roster_name", row.roster_name},
          {"roster_id", row.roster_id},
          {"mark", json_of(row.mark)},
          {"earlier_score", or_null(row.earlier_score)}};
}

Row row_in(const Json& json) {
  return {.student = {.name = json.at("student"),
                      .id = json.at("id"),
                      .is_late = json.at("late"),
                      .name_in_zip = json.value("name_in_zip", "")},
          .feedback_file = json.at("feedback"),
          .roster_name = json.at("roster_name"),
          .roster_id = json.at("roster_id"),
          .mark = mark_in(json.at("mark")),
          .earlier_score = unless_null<int>(json.at("earlier_score"))};
}

struct Ledger {
  std::string problem;
  Rows rows;
};

// Only the first line of the feedback says what the marks are for.
Ledger ledger_from_table(const fs::path& folder) {
  Ledger ledger{"", rows_in(read_if_present(folder / kMarksFile))};
  for (const Row& row : ledger.rows) {
    const std::string feedback = read_if_present(folder / row.feedback_file);
    for (const Problem& problem : catalog::problems()) {
      if (feedback.starts_with(problem.title + ": feedback for"))
        ledger.problem = problem.name;
    }
  }
  return ledger;
}

Ledger read_ledger(const fs::path& folder) {
  const fs::path file = folder / kLedger;
  if (std::error_code missing; !fs::exists(file, missing))
    return ledger_from_table(folder);
  try {
    const Json json = Json::parse(read_file(file));
    if (json.at("format_version") != kFormat)
      throw BadInput(folder.string() + " was written by a newer memolab");
    Ledger ledger{json.at("game"), {}};
    for (const Json& row : json.at("rows")) ledger.rows.push_back(row_in(row));
    return ledger;
  } catch (const Json::exception&) {
    throw BadInput(file.string() + " is damaged",
                   "delete it, and the rows will be read from marks.csv");
  }
}

}  // namespace

OutFolder::OutFolder(fs::path folder, const Problem& problem)
    : folder_(std::move(folder)), problem_(problem) {
  Ledger ledger = read_ledger(folder_);
  if (!ledger.problem.empty() && ledger.problem != problem.name) {
    throw BadInput(folder_.string() + " holds the marks for " + ledger.problem,
                   "another folder for --out");
  }
  earlier_ = std::move(ledger.rows);
  const std::string marks = read_if_present(folder_ / kMarksFile);
  has_whole_marks_ = !marks.empty() && !contains(marks, kNotMarkedYet);
}

std::optional<Grade> OutFolder::kept_grade(const std::string& key) const {
  try {
    const Json kept = Json::parse(read_if_present(folder_ / kKept / key));
    return Grade{mark_in(kept.at("mark")), kept.at("feedback")};
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

void OutFolder::keep(const std::string& key, const Grade& grade) const {
  if (!grade.mark.score) return;  // What stood in the way may be mended.
  write_file(folder_ / kKept / key, json_text({{"mark", json_of(grade.mark)},
                                               {"feedback", grade.feedback}}));
}

RecordedFile OutFolder::file_called(const std::string& name) const {
  return {folder_ / name, folder_ / kKept / ("wrote-" + fingerprint(name))};
}

void OutFolder::write(const std::string& name, const std::string& text) {
  const RecordedFile target = file_called(name);
  if (fs::exists(target.file) && target.was_last_given(text)) return;
  if (const auto copy = target.write(text)) edited_copies.push_back(*copy);
}

fs::path OutFolder::save_so_far(const Rows& rows) {
  const char* name = has_whole_marks_ ? kPartialMarks : kMarksFile;
  write(name, as_csv(table_of(rows)));
  return folder_ / name;
}

fs::path OutFolder::save_whole(const Rows& rows) {
  view::Table table = table_of(rows);
  const RecordedFile marks = file_called(kMarksFile);
  // The same table as last time leaves the teacher's file just as it is.
  if (has_whole_marks_ && !marks.was_last_given(as_csv(table)))
    replaced_scores = keep_edits(read_if_present(marks.file), earlier_, table);
  write(kMarksFile, as_csv(table));
  Json ledger{{"format_version", kFormat},
              {"kind", "marks"},
              {"game", problem_.name},
              {"rows", Json::array()}};
  for (const Row& row : rows) ledger["rows"].push_back(json_of(row));
  write_file(folder_ / kLedger, json_text(ledger) + "\n");
  if (const RecordedFile partial = file_called(kPartialMarks);
      partial.is_as_written())
    fs::remove(partial.file);
  return marks.file;
}

}  // namespace memolab::mark
