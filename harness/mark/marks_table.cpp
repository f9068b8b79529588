#include "harness/mark/marks_table.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/input/delimited.hpp"

namespace memolab::mark {
namespace {

constexpr const char* kOffTheRoster = " Not on the roster.";

using Cells = std::map<std::string, std::string>;  // By their headings.

std::string cell_of(const std::optional<int>& number) {
  return number ? std::to_string(*number) : "";
}

std::optional<int> number_in(const std::string& cell) {
  int number = 0;
  return RE2::FullMatch(cell, R"((\d+))", &number) ? std::optional(number)
                                                   : std::nullopt;
}

struct SavedTable {
  Words header;
  std::map<std::string, Cells> rows;  // By their feedback files.
  std::vector<Cells> added;           // Those without one.
};

SavedTable read_table(const std::string& csv) {
  SavedTable table;
  for (const DelimitedRow& row : read_delimited(decode_text(csv))) {
    if (table.header.empty()) {
      table.header = row.cells;
      continue;
    }
    Cells cells;
    for (std::size_t i = 0; i < std::min(row.cells.size(), table.header.size());
         ++i) {
      // Without the apostrophe that keeps a spreadsheet from running it.
      RE2::Replace(&(cells[table.header[i]] = row.cells[i]), "^'([-=+@])",
                   R"(\1)");
    }
    if (RE2::FullMatch(cells["feedback"], R"(feedback/[^/]+\.txt)")) {
      table.rows[cells["feedback"]] = cells;
    } else if (cells["detail"] != kNotMarkedYet) {
      table.added.push_back(cells);
    }
  }
  return table;
}

}  // namespace

std::string detail_of(const Row& row) {
  if (row.mark.verdict.empty()) return kNotMarkedYet;
  return row.mark.detail + (row.is_off_the_roster ? kOffTheRoster : "");
}

std::string flag_of(const Row& row, const Rows& all) {
  if (!row.mark.flag.empty()) return row.mark.flag;
  if (row.is_off_the_roster) return "not on the roster";
  const auto any_row = [&](const auto& test) {
    return std::any_of(all.begin(), all.end(), test);
  };
  if (row.mark.verdict == kMissing &&
      any_row(std::mem_fn(&Row::is_off_the_roster)))
    return "an upload that is not on the roster may be theirs";
  if (row.is_carried_over && any_row([&](const Row& other) {
        return !other.is_carried_over && !other.mark.scheme.empty() &&
               other.mark.scheme != row.mark.scheme;
      }))
    return "marked earlier by other rules; mark that batch again";
  return "";
}

view::Table table_of(const Rows& rows) {
  view::Table table{
      "",
      {"student", "id", "late", "verdict", "score", "detail", "feedback",
       "cause", "roster_name", "roster_id", "flag", "earlier_score"},
      ""};
  table.header.insert(table.header.end(), kGroupNames.begin(),
                      kGroupNames.end());
  for (const Row& row : rows) {
    const Mark& mark = row.mark;
    table.rows.push_back({row.student.name, row.student.id,
                          row.student.is_late ? "true" : "false", mark.verdict,
                          cell_of(mark.score), detail_of(row),
                          mark.verdict.empty() ? "" : row.feedback_file,
                          mark.cause, row.roster_name, row.roster_id,
                          flag_of(row, rows), cell_of(row.earlier_score)});
    if (!mark.points) continue;
    for (const int points : *mark.points)
      table.rows.back().push_back(std::to_string(points));
  }
  return table;
}

Rows rows_in(const std::string& csv) {
  Rows rows;
  for (auto& [feedback_file, cells] : read_table(csv).rows) {
    if (cells["verdict"].empty()) continue;
    rows.push_back(
        {.student = {cells["student"], cells["id"],
                     lower(cells["late"]) == "true"},
         .feedback_file = feedback_file,
         .roster_name = cells["roster_name"],
         .roster_id = cells["roster_id"],
         .mark = {.verdict = cells["verdict"],
                  .score = number_in(cells["score"]),
                  .cause = cells["cause"],
                  .detail = replace_all(cells["detail"], kOffTheRoster, "")}});
  }
  return rows;
}

std::map<std::string, std::string> scores_in(const std::string& csv) {
  std::map<std::string, std::string> scores;
  for (auto& [feedback_file, cells] : read_table(csv).rows)
    scores[feedback_file] = cells["score"];
  return scores;
}

Words keep_edits(const std::string& csv, const Rows& earlier,
                 view::Table& table) {
  SavedTable saved = read_table(csv);
  if (saved.rows.empty()) return {};
  const auto column = [&](const std::string& heading) -> std::size_t {
    return std::find(table.header.begin(), table.header.end(), heading) -
           table.header.begin();
  };
  const std::size_t own_columns = table.header.size();
  for (const std::string& heading : saved.header) {
    if (column(heading) == table.header.size()) table.header.push_back(heading);
  }
  Words replaced;
  for (view::Row& row : table.rows) {
    const std::string file = row[column("feedback")];
    if (!saved.rows.contains(file)) continue;
    Cells& cells = saved.rows[file];
    row.resize(table.header.size());
    for (std::size_t i = own_columns; i < row.size(); ++i)
      row[i] = cells[table.header[i]];
    const auto before =
        std::find_if(earlier.begin(), earlier.end(),
                     [&](const Row& one) { return one.feedback_file == file; });
    if (before == earlier.end() || !cells.contains("score") ||
        cells["score"] == cell_of(before->mark.score))
      continue;
    if (before->mark.verdict == row[column("verdict")] &&
        cell_of(before->mark.score) == row[column("score")]) {
      row[column("score")] = cells["score"];
    } else {
      row[column("earlier_score")] = cells["score"];
      replaced.push_back(cells["score"] + " for " + row[column("student")]);
    }
  }
  for (Cells& cells : saved.added) {
    view::Row& row = table.rows.emplace_back();
    for (const std::string& heading : table.header)
      row.push_back(cells[heading]);
  }
  return replaced;
}

}  // namespace memolab::mark
