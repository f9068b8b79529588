#include <fmt/format.h>

#include <map>

#include "harness/base/text.hpp"
#include "harness/mark/mark.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::mark {
namespace {

std::string detail_of(const Row& row) {
  if (row.mark.verdict.empty()) return kNotMarkedYet;
  return row.mark.detail +
         (row.student.is_off_the_roster ? " Not on the roster." : "");
}

// The commonest first.
view::Table counts_table(const Result& result, const std::string& heading,
                         std::string Mark::*field,
                         const std::map<std::string, std::string>& meanings) {
  std::map<std::string, int> counts;
  for (const Row& row : result.rows) ++counts[row.mark.*field];
  counts.erase("");
  std::vector<std::pair<std::string, int>> ordered(counts.begin(),
                                                   counts.end());
  std::stable_sort(ordered.begin(), ordered.end(), [](auto& one, auto& other) {
    return one.second > other.second;
  });
  view::Table table{"", {heading, "students", ""}, "lrl"};
  for (const auto& [name, count] : ordered)
    table.rows.push_back({name, std::to_string(count), meanings.at(name)});
  return table;
}

std::string names_where(const Result& result, const std::string& heading,
                        bool (*test)(const Row&)) {
  judge::Words names;
  for (const Row& row : result.rows) {
    if (test(row)) names.push_back(row.student.name);
  }
  return names.empty()
             ? ""
             : view::paragraph(heading + ": " + in_words(names) + ".");
}

}  // namespace

std::string as_csv(const Result& result) {
  view::Table table{"",
                    {"student", "id", "late", "verdict", "score", "detail",
                     "feedback", "cause", "roster_name", "roster_id"},
                    ""};
  for (const Row& row : result.rows) {
    const Mark& mark = row.mark;
    table.rows.push_back(
        {row.student.name, row.student.id,
         row.student.is_late ? "true" : "false", mark.verdict,
         mark.score ? std::to_string(*mark.score) : "", detail_of(row),
         mark.verdict.empty() ? "" : row.feedback_file, mark.cause,
         row.student.roster_name, row.student.roster_id});
  }
  return view::as_csv(table);
}

std::string as_text(const Result& result, bool colour) {
  view::Table verdicts =
      counts_table(result, "verdict", &Mark::verdict,
                   {{"AC", "accepted"},
                    {"WA", "wrong answer"},
                    {"TLE", "over the time limit"},
                    {"MLE", "over the memory limit"},
                    {"RE", "crashed"},
                    {"CE", "does not compile, or solves another problem"},
                    {"JE", "could not be judged"},
                    {kMissing, "handed in nothing"}});
  verdicts.title =
      result.problem->title + ": " + count_of(result.rows.size(), "student");
  view::Table causes =
      counts_table(result, "cause", &Mark::cause,
                   {{"repeats_work", "memoization: solve each subproblem once"},
                    {"costly_calls", "cheap keys, and passing by reference"},
                    {"deep_recursion", "filling a table from the bottom up"},
                    {"large_table", "keeping only what later steps read"},
                    {"too_many_steps", "looking for a pattern in the table"},
                    {"unknown", "the measurements don't say"}});
  causes.header.back() = "what to teach next";
  std::string text =
      view::as_text(verdicts, colour) + "\n" + view::as_text(causes, colour) +
      (causes.rows.empty() ? "" : "\n") +
      names_where(result, "Look at these yourself",
                  [](const Row& row) { return row.mark.verdict == "JE"; }) +
      names_where(result, "Not on the roster",
                  [](const Row& row) { return row.student.is_off_the_roster; });
  if (!result.edited_copies.empty())
    text += view::paragraph("What you had changed by hand is now in " +
                            in_words(result.edited_copies) + ".");
  if (result.interrupted)
    text += view::paragraph("Interrupted. The same command goes on from here.");
  return text +
         view::paragraph(fmt::format(
             "Judged {} now. Wrote {}, and the feedback beside it.",
             count_of(result.judged, "student"), result.marks_file.string()));
}

Json as_json(const Result& result) {
  Json rows = Json::array();
  for (const Row& row : result.rows) {
    rows.push_back({{"student", row.student.name},
                    {"id", or_null(row.student.id)},
                    {"late", row.student.is_late},
                    {"verdict", or_null(row.mark.verdict)},
                    {"score", or_null(row.mark.score)},
                    {"cause", or_null(row.mark.cause)},
                    {"detail", detail_of(row)},
                    {"feedback", row.feedback_file},
                    {"roster_name", or_null(row.student.roster_name)},
                    {"roster_id", or_null(row.student.roster_id)}});
  }
  return {{"game", result.problem->name},
          {"marks", result.marks_file.string()},
          {"judged", result.judged},
          {"partial", result.interrupted},
          {"results", rows}};
}

}  // namespace memolab::mark
