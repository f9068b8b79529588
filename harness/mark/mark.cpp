#include "harness/mark/mark.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <mutex>
#include <set>

#include "harness/base/encoding.hpp"
#include "harness/base/environment.hpp"
#include "harness/base/parallel.hpp"
#include "harness/base/text.hpp"
#include "harness/mark/archive.hpp"
#include "harness/mark/roster.hpp"

namespace memolab::mark {
namespace {

constexpr const char* kKept = ".memolab";  // What was judged, by fingerprint.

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

std::optional<Mark> kept_mark(const fs::path& file) {
  const Json kept = Json::parse(read_if_present(file), nullptr, false);
  if (!kept.is_array() || kept.size() != 5) return std::nullopt;
  return Mark{kept[0], kept[1].get<int>(), kept[2], kept[3], kept[4]};
}

// The table of marks. A part of one never replaces a whole one, and changes
// that were made by hand are set aside first.
class MarksFile {
 public:
  explicit MarksFile(const fs::path& folder)
      : file_(marks_file_in(folder)),
        last_(folder / kKept / "whole"),
        partial_(folder / "marks.partial.csv") {
    const std::string own = read_if_present(folder / kKept / "partial");
    if (const std::string found = read_if_present(file_);
        found.empty() || fingerprint(found) == own)
      partial_ = file_;
  }

  void save(Result& result, bool is_whole) const {
    const std::string csv = as_csv(result), found = read_if_present(file_);
    if (is_whole && partial_ != file_ &&
        fingerprint(found) != read_if_present(last_)) {
      result.edited_copy = fs::path(file_).replace_filename(
          "marks.edited-" + fingerprint(found) + ".csv");
      write_file(result.edited_copy, found);
    }
    result.marks_file = is_whole ? file_ : partial_;
    write_file(result.marks_file, csv);
    if (result.marks_file == file_)
      write_file(
          fs::path(last_).replace_filename(is_whole ? "whole" : "partial"),
          fingerprint(csv));
    if (is_whole && partial_ != file_) fs::remove(partial_);
  }

 private:
  fs::path file_, last_, partial_;
};

}  // namespace

fs::path marks_file_in(const fs::path& folder) { return folder / "marks.csv"; }

Result mark(const Options& options, const Progress& progress,
            const judge::Warn& warn) {
  const Problem& problem = *options.judging.settings.problem;
  const TempFolder scratch;
  Result result{&problem};
  std::set<std::string> taken;
  for (const Student& student : read_class(options, scratch))
    result.rows.push_back({student, feedback_file_of(student, taken)});

  const std::string circumstances = fingerprint_of(options.judging);
  const MarksFile marks(options.out);
  judge::Judge judge(options.judging);
  std::mutex mutex;
  std::once_flag warned;
  std::size_t done = 0;
  const auto mark_row = [&](std::size_t i) {
    Row& row = result.rows[i];
    const Work work(row.student);
    const fs::path kept =
        options.out / kKept /
        fingerprint(circumstances + row.feedback_file + work.fingerprint);
    const std::optional<Mark> before = kept_mark(kept);
    Mark mark = before ? *before
                : row.student.uploads.empty()
                    ? mark_for_nothing()
                    : mark_of(work, judge, problem, [&](auto& text) {
                        std::call_once(warned, warn, text);
                      });

    // Feedback that is still right is left alone: the teacher may have added to
    // it.
    const std::string feedback =
        fmt::format("{}: feedback for {}\n\n{}", problem.title,
                    printable(row.student.name), mark.feedback);
    const fs::path latest =
        options.out / kKept / fingerprint(row.feedback_file);
    if (read_if_present(latest) != kept.filename() ||
        !fs::exists(options.out / row.feedback_file)) {
      write_file(options.out / row.feedback_file, feedback);
      write_file(latest, kept.filename().string());
    }
    if (!before && mark.score)
      write_file(kept,
                 json_text(Json::array({mark.verdict, *mark.score, mark.cause,
                                        mark.detail, mark.feedback})));
    mark.feedback = std::string();
    const std::lock_guard lock(mutex);
    row.mark = std::move(mark);
    result.judged += !before && !row.student.uploads.empty();
    if (!before) marks.save(result, false);
    progress(
        static_cast<double>(++done) / static_cast<double>(result.rows.size()),
        row.student.name);
  };
  try {
    parallel_for(result.rows.size(), mark_row);
  } catch (const Interrupted&) {
    result.interrupted = true;
  }
  marks.save(result, !result.interrupted);
  return result;
}

}  // namespace memolab::mark
