#include "harness/mark/mark.hpp"

#include <fmt/ranges.h>

#include <mutex>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/languages/languages.hpp"
#include "harness/mark/archive.hpp"
#include "harness/mark/class_rows.hpp"
#include "harness/mark/marks_table.hpp"
#include "harness/mark/students.hpp"
#include "harness/measure/build.hpp"
#include "harness/process/parallel.hpp"

namespace memolab::mark {
namespace {

Uploads read_class(const Options& options, Roster known, const Rows& earlier,
                   const TempFolder& scratch) {
  std::error_code failure;
  if (!fs::exists(options.path, failure))
    throw BadInput("there is no " + options.path.string());
  if (fs::equivalent(options.path, options.out, failure))
    throw BadInput("the marks would lie among the class's files",
                   "another folder for --out");
  const bool is_archive = !fs::is_directory(options.path);
  if (is_archive) {
    Allowance allowance{kGiB, 100'000};
    unpack({options.path, options.path}, scratch.path(), allowance);
  }
  for (const Row& row : earlier) known.push_back({row.student.name});
  Uploads uploads = students_in(
      {.folder = is_archive ? scratch.path() : fs::canonical(options.path),
       .was_an_archive = is_archive,
       .layout = options.layout,
       .own = {options.out, options.roster},
       .known = std::move(known)});
  if (uploads.students.empty())
    throw BadInput(options.path.string() + " holds no student's work");
  return uploads;
}

// Marks can be set side by side only if this is the same.
std::string rules_of(const Scheme& scheme) {
  const languages::Settings& settings = scheme.judging.settings;
  const std::optional<Folder>& folder = scheme.problem().folder;
  return fmt::format("weights {}, effort {}, time {}, memory {}{}",
                     scheme.weights, static_cast<int>(scheme.judging.effort),
                     settings.limits.cpu.count(), settings.limits.memory,
                     folder ? ", tests " + folder->fingerprint : "");
}

// All that a mark depends on, but for the student's files.
std::string circumstances_of(const Scheme& scheme) {
  const measure::Build build = measure::this_build();
  std::string text = fmt::format(
      "{} {} {} {} {} {}", scheme.problem().name, rules_of(scheme),
      scheme.judging.settings.compile_limit.count(),
      static_cast<int>(process::isolation().kind),
      fingerprint(read_file(build.folder / "bin/memolab", kGiB)),
      scheme.problem().folder
          ? ""
          : fingerprint(read_file(
                build.timer(catalog::fastest(scheme.problem()).id()), kGiB)));
  for (const languages::Language* language : languages::all_languages()) {
    try {
      text += language->installation();
    } catch (const CannotWork& error) {
      text += error.what();
    }
  }
  return text;
}

// The rows that need a mark. Those of a group share their work, and so a mark.
std::vector<std::vector<Row*>> rows_by_work(Rows& rows) {
  std::vector<std::vector<Row*>> teams;
  for (Row& row : rows) {
    if (row.is_carried_over) continue;
    const auto team =
        std::find_if(teams.begin(), teams.end(), [&](auto& other) {
          return other.front()->student.uploads == row.student.uploads;
        });
    (team == teams.end() ? teams.emplace_back() : *team).push_back(&row);
  }
  return teams;
}

// The grade, and whether the work had to be judged for it.
std::pair<Grade, bool> grade_for(const Student& student, const Scheme& scheme,
                                 const std::string& circumstances,
                                 const OutFolder& out) {
  if (student.uploads.empty()) return {grade_for_nothing(scheme), false};
  std::optional<Work> work;
  try {
    work.emplace(student);
  } catch (const CannotWork& error) {
    return {grade_for_failure(error, scheme), true};
  }
  const std::string key =
      fingerprint(circumstances + student.label() + work->fingerprint);
  if (const std::optional<Grade> kept = out.kept_grade(key))
    return {*kept, false};
  const Grade grade = grade_of(*work, scheme);
  out.keep(key, grade);
  return {grade, true};
}

// The score that a row replaces is worth showing only if it differs.
void settle_earlier_score(Row& row, const Rows& earlier) {
  if (row.earlier_score != row.mark.score) return;
  row.earlier_score.reset();
  for (const Row& before : earlier) {
    if (before.feedback_file == row.feedback_file)
      row.earlier_score = before.earlier_score;
  }
}

std::optional<GradeColumn> column_to_fill(const Options& options,
                                          const Sheet& sheet) {
  if (options.column.empty()) return std::nullopt;
  if (options.roster.empty())
    throw BadInput("--column needs the gradebook's export",
                   "--roster export.csv");
  for (const fs::path& input : {options.roster, options.path}) {
    for (const char* name : {kGradebookFile, kFeedbackZip}) {
      if (std::error_code missing;
          fs::equivalent(input, options.out / name, missing))
        throw BadInput(input.string() + " is an input, and would be replaced",
                       "a copy of it under another name");
    }
  }
  return find_grade_column(sheet, options.column, options.points);
}

// From the files in the folder, and so with the teacher's edits.
void write_for_platform(const Options& options, const Sheet& sheet,
                        const GradeColumn& column, OutFolder& out,
                        Result& result) {
  result.gradebook =
      fill_gradebook(sheet, column, result.rows,
                     {.scores = scores_in(read_file(result.marks_file)),
                      .full_score = options.scheme.most(),
                      .scheme = rules_of(options.scheme),
                      .overwrite = options.overwrite});
  out.write(kGradebookFile, result.gradebook->bytes);
  result.feedback_zip = pack_feedback(result.rows, options.out);
  if (result.feedback_zip) out.write(kFeedbackZip, result.feedback_zip->bytes);
}

}  // namespace

Result mark(const Options& options, const Progress& progress,
            const languages::Warn& warn) {
  const Scheme& scheme = options.scheme;
  const TempFolder scratch;
  OutFolder out(options.out, scheme.problem());
  const Rows& earlier = out.earlier_rows();
  const Sheet sheet =
      options.roster.empty() ? Sheet{} : read_sheet(options.roster);
  const Roster roster =
      options.roster.empty() ? roster_behind(earlier) : roster_in(sheet);
  const std::optional<GradeColumn> column = column_to_fill(options, sheet);
  const Uploads uploads = read_class(options, roster, earlier, scratch);
  Result result{.problem = &scheme.problem(),
                .rows = rows_for(uploads.students, roster, earlier),
                .set_aside = uploads.set_aside,
                .isolated = check_isolation(scheme.judging.settings, warn)};

  const std::string circumstances = circumstances_of(scheme);
  const std::vector<std::vector<Row*>> teams = rows_by_work(result.rows);
  std::mutex mutex;
  double done = 0;
  const auto mark_team = [&](std::size_t i) {
    const Student& student = teams[i].front()->student;
    const auto [grade, is_new] = grade_for(student, scheme, circumstances, out);
    const std::lock_guard lock(mutex);
    for (Row* row : teams[i]) {
      out.write(
          row->feedback_file,
          fmt::format("{}: feedback for {}\n\n{}", scheme.problem().title,
                      printable(row->roster_name.empty() ? row->student.name
                                                         : row->roster_name),
                      grade.feedback));
      row->mark = grade.mark;
      row->mark.scheme = rules_of(scheme);
      settle_earlier_score(*row, earlier);
      result.judged += is_new;
    }
    if (is_new) out.save_so_far(result.rows);
    progress(++done / static_cast<double>(teams.size()), student.name);
  };
  try {
    parallel_for(teams.size(), mark_team);
  } catch (const Interrupted&) {
    result.interrupted = true;
  }
  result.marks_file = result.interrupted ? out.save_so_far(result.rows)
                                         : out.save_whole(result.rows);
  if (column && !result.interrupted) {
    write_for_platform(options, sheet, *column, out, result);
  } else {
    for (const char* name : {kGradebookFile, kFeedbackZip}) {
      if (fs::exists(options.out / name)) result.out_of_date.emplace_back(name);
    }
  }
  result.edited_copies = out.edited_copies;
  result.replaced_scores = out.replaced_scores;
  for (Row& row : result.rows) row.enrolled = nullptr;  // The roster ends here.
  return result;
}

}  // namespace memolab::mark
