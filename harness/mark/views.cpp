#include <fmt/ranges.h>

#include <map>

#include "harness/base/text.hpp"
#include "harness/mark/mark.hpp"
#include "harness/mark/marks_table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::mark {
namespace {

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
    table.rows.push_back({name, std::to_string(count),
                          meanings.contains(name) ? meanings.at(name) : ""});
  return table;
}

// Lists the students under each text that `about` gives, unless it is empty.
template <class About>
std::string names_by(const Result& result, const std::string& heading,
                     const About& about) {
  std::map<std::string, Words> names;
  for (const Row& row : result.rows)
    names[about(row)].push_back(row.student.name);
  names.erase("");
  std::string text = names.empty() ? "" : heading + "\n";
  for (const auto& [why, who] : names)
    text += view::paragraph(capitalised(why) + ": " + in_words(who) + ".", 2);
  return text;
}

std::string change_of(const Row& row) {
  if (row.is_carried_over || !row.earlier_score) return "";
  return fmt::format("from {} to {}", *row.earlier_score,
                     row.mark.score ? std::to_string(*row.mark.score) : "none");
}

struct OutcomeWords {
  const char* in_json;
  const char* in_text;
};

// In the order of GradeCell::Outcome.
constexpr std::array<OutcomeWords, 8> kOutcomes{
    {{"filled", ""},
     {"replaced", "Replaced"},
     {"kept", "Left, as the cell is not empty (--overwrite replaces a number)"},
     {"missing", "Left, as nothing was handed in"},
     {"no_score", "Left, as marks.csv has no score"},
     {"not_a_number", "Left, as the score in marks.csv is not a number"},
     {"other_rules", "Left, as they were marked earlier by other rules"},
     {"not_on_roster", "Not in the export"}}};

std::string beside_marks(const Result& result, const char* name) {
  return result.marks_file.parent_path() / name;
}

std::string student_and_grade(const GradeCell& cell) {
  Words facts;
  if (cell.outcome != GradeCell::kFilled && !cell.before.empty() &&
      cell.before != "-")
    facts.push_back("the export had " + cell.before);
  if (cell.grade) facts.push_back(fmt::format("earned {}", *cell.grade));
  return facts.empty()
             ? cell.student
             : fmt::format("{} ({})", cell.student, fmt::join(facts, ", "));
}

std::string text_of(const Gradebook& book, const std::string& file) {
  std::map<std::string, Words> lists;
  std::size_t filled = 0;
  for (const GradeCell& cell : book.cells) {
    const std::string who = student_and_grade(cell);
    lists[kOutcomes.at(cell.outcome).in_text].push_back(who);
    if (!cell.holds_the_grade()) continue;
    ++filled;
    if (cell.is_by_hand)
      lists["From your own score, which the feedback does not show"].push_back(
          who);
    if (cell.grade > book.column.points)
      lists["Above the maximum"].push_back(who);
  }
  lists.erase("");
  std::string text = view::paragraph(fmt::format(
      "{} has {} out of {} in '{}'.", file, count_of(filled, "grade"),
      book.column.points, book.column.heading));
  // An export's names have commas in them.
  for (const auto& [why, who] : lists)
    text +=
        view::paragraph(fmt::format("{}: {}.", why, fmt::join(who, "; ")), 2);
  return text;
}

std::string text_for_platform(const Result& result) {
  std::string text;
  if (result.gradebook)
    text += text_of(*result.gradebook, beside_marks(result, kGradebookFile));
  if (const auto& zip = result.feedback_zip) {
    text += view::paragraph(fmt::format("{} has {} for the platform.",
                                        beside_marks(result, kFeedbackZip),
                                        count_of(zip->files, "feedback file")));
    if (!zip->left_out.empty())
      text += view::paragraph("Send these their feedback yourself: " +
                                  in_words(zip->left_out) + ".",
                              2);
  }
  if (!result.out_of_date.empty())
    text += view::paragraph("Only a whole run with --column renews " +
                            in_words(result.out_of_date) + ".");
  return text;
}

Json json_of_gradebook(const Result& result) {
  if (!result.gradebook) return {};
  Json cells = Json::array();
  for (const GradeCell& cell : result.gradebook->cells) {
    cells.push_back({{"student", cell.student},
                     {"outcome", kOutcomes.at(cell.outcome).in_json},
                     {"before", or_null(cell.before)},
                     {"grade", or_null(cell.grade)},
                     {"by_hand", cell.is_by_hand}});
  }
  return {{"file", beside_marks(result, kGradebookFile)},
          {"column", result.gradebook->column.heading},
          {"points", result.gradebook->column.points},
          {"cells", cells}};
}

Json json_of_zip(const Result& result) {
  if (!result.feedback_zip) return {};
  return {{"file", beside_marks(result, kFeedbackZip)},
          {"files", result.feedback_zip->files},
          {"left_out", result.feedback_zip->left_out}};
}

}  // namespace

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
      names_by(result, "Look at these yourself:",
               [&](const Row& row) { return flag_of(row, result.rows); }) +
      names_by(result, "These scores replace earlier ones:", change_of);
  if (!result.replaced_scores.empty())
    text += view::paragraph("New marks replace scores that you gave by hand: " +
                            in_words(result.replaced_scores) + ".");
  if (!result.set_aside.empty())
    text += view::paragraph(
        "Not taken for a student's work: " + in_words(result.set_aside) + ".");
  if (const auto kept = std::count_if(result.rows.begin(), result.rows.end(),
                                      std::mem_fn(&Row::is_carried_over)))
    text += "Kept " + count_of(kept, "row") + " from earlier batches.\n";
  if (!result.edited_copies.empty())
    text += view::paragraph("What you had changed by hand is now in " +
                            in_words(result.edited_copies) + ".");
  if (result.interrupted)
    text += view::paragraph("Interrupted. The same command goes on from here.");
  return text +
         view::paragraph(fmt::format(
             "Judged {} now. Wrote {}, and the feedback beside it.",
             count_of(result.judged, "student"), result.marks_file.string())) +
         text_for_platform(result);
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
                    {"roster_name", or_null(row.roster_name)},
                    {"roster_id", or_null(row.roster_id)},
                    {"flag", or_null(flag_of(row, result.rows))},
                    {"earlier_score", or_null(row.earlier_score)}});
    for (const GroupName name : {kSmall, kEdges, kLarge}) {
      rows.back()[kGroupNames[name]] =
          row.mark.points ? Json(row.mark.points->at(name)) : Json();
    }
  }
  return {{"game", result.problem->name},
          {"marks", result.marks_file.string()},
          {"gradebook", json_of_gradebook(result)},
          {"feedback_zip", json_of_zip(result)},
          {"judged", result.judged},
          {"isolated", result.isolated},
          {"set_aside", result.set_aside},
          {"partial", result.interrupted},
          {"results", rows}};
}

}  // namespace memolab::mark
