#include "harness/mark/mark.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <mutex>
#include <set>
#include <utility>

#include "harness/base/encoding.hpp"
#include "harness/base/environment.hpp"
#include "harness/base/parallel.hpp"
#include "harness/base/text.hpp"
#include "harness/mark/archive.hpp"
#include "harness/mark/roster.hpp"

namespace memolab::mark {
namespace {

std::vector<Student> read_class(const Options& options,
                                const TempFolder& scratch) {
  const std::vector<Enrolled> roster = options.roster.empty()
                                           ? std::vector<Enrolled>{}
                                           : read_roster(options.roster);
  std::error_code failure;
  if (!fs::exists(options.path, failure))
    throw BadInput("there is no " + options.path.string());
  if (fs::equivalent(options.path, options.out, failure))
    throw BadInput("the marks would lie among the class's files",
                   "another folder for --out");
  const bool is_archive = !fs::is_directory(options.path);
  if (is_archive) {
    Allowance allowance{kGiB, 100'000};
    unpack(options.path, scratch.path(), allowance);
  }
  std::vector<Student> students =
      students_in(is_archive ? scratch.path() : fs::canonical(options.path),
                  is_archive, {options.out, options.roster});
  if (students.empty())
    throw BadInput(options.path.string() + " holds no student's work");
  if (!roster.empty()) join_roster(roster, students);
  std::stable_sort(students.begin(), students.end(),
                   [](auto& one, auto& other) {
                     return lower(one.name) < lower(other.name);
                   });
  return students;
}

// A name that every system takes, and that no other student has.
std::string feedback_file_of(const Student& student,
                             std::set<std::string>& taken) {
  std::string stem = printable(
      (student.name + (student.id.empty() || student.id == student.name
                           ? ""
                           : " " + student.id))
          .substr(0, 120));
  RE2::GlobalReplace(&stem, R"([^\pL\pN]+)", "_");
  std::string name = stem;
  for (int i = 2; !taken.insert(lower(name)).second; ++i)
    name = fmt::format("{}_{}", stem, i);
  return "feedback/" + name + ".txt";
}

// All that a mark depends on, but for the student's files.
std::string fingerprint_of(const judge::Options& options) {
  const judge::Settings& settings = options.settings;
  const measure::Build build = measure::this_build();
  return fmt::format(
      "{} {} {} {} {} {} {} {}", settings.problem->name,
      static_cast<int>(options.effort), settings.limits.cpu.count(),
      settings.limits.memory, settings.compile_limit.count(), variable("CXX"),
      fingerprint(read_file(build.folder / "bin/memolab", kGiB)),
      fingerprint(read_file(
          build.timer(catalog::fastest(*settings.problem).id()), kGiB)));
}

}  // namespace

Result mark(const Options& options, const Progress& progress,
            const judge::Warn& warn) {
  const Problem& problem = *options.judging.settings.problem;
  const TempFolder scratch;
  Result result{&problem};
  std::set<std::string> taken;
  for (const Student& student : read_class(options, scratch))
    result.rows.push_back({student, feedback_file_of(student, taken)});

  const std::string circumstances = fingerprint_of(options.judging);
  const OutFolder out(options.out);
  judge::Judge judge(options.judging);
  std::mutex mutex;
  std::once_flag warned;
  std::size_t done = 0;
  const auto write = [&](const std::string& name, const std::string& text) {
    if (const auto copy = out.write(name, text))
      result.edited_copies.push_back(*copy);
  };
  const auto save_marks = [&](bool is_whole) {
    result.marks_file = options.out / out.name_of_marks(is_whole);
    write(out.name_of_marks(is_whole), as_csv(result));
  };
  const auto mark_row = [&](std::size_t i) {
    Row& row = result.rows[i];
    const Student& student = row.student;
    const Work work(student);
    const std::string key =
        fingerprint(circumstances + row.feedback_file + work.fingerprint);
    const std::optional<Mark> before = out.kept_mark(key);
    Mark mark = student.uploads.empty() ? mark_for_nothing()
                : before                ? *before
                         : mark_of(work, judge, problem, [&](auto& text) {
                             std::call_once(warned, warn, text);
                           });
    const bool is_new = !before && !student.uploads.empty();
    if (is_new) out.keep(key, mark);

    const std::lock_guard lock(mutex);
    write(row.feedback_file,
          fmt::format(
              "{}: feedback for {}\n\n{}", problem.title,
              printable(student.roster_name.empty() ? student.name
                                                    : student.roster_name),
              std::exchange(mark.feedback, {})));
    row.mark = std::move(mark);
    result.judged += is_new;
    if (is_new) save_marks(false);
    progress(
        static_cast<double>(++done) / static_cast<double>(result.rows.size()),
        student.name);
  };
  try {
    parallel_for(result.rows.size(), mark_row);
  } catch (const Interrupted&) {
    result.interrupted = true;
  }
  save_marks(!result.interrupted);
  std::set<std::string> current{kMarksFile};
  for (const Row& row : result.rows) current.insert(row.feedback_file);
  if (!result.interrupted) out.keep_only(current);
  return result;
}

}  // namespace memolab::mark
