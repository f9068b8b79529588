#include "harness/mark/class_rows.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/mark/matching.hpp"

namespace memolab::mark {
namespace {

void enrol(Row& row, const Enrolled& enrolled) {
  row.enrolled = &enrolled;
  row.roster_name = enrolled.name;
  row.roster_id = enrolled.first_id();
}

bool is_same_student(const Row& one, const Row& other) {
  if (one.enrolled != nullptr && other.enrolled != nullptr)
    return one.enrolled == other.enrolled;
  return one.student.name == other.student.name &&
         one.student.id == other.student.id;
}

Row* find_student(Rows& rows, const Row& wanted) {
  const auto found = std::find_if(rows.begin(), rows.end(), [&](auto& row) {
    return is_same_student(row, wanted);
  });
  return found == rows.end() ? nullptr : &*found;
}

// A group's row becomes one for each member.
Rows matched(const Rows& rows, const Roster& roster) {
  std::vector<Student> students;
  for (const Row& row : rows) students.push_back(row.student);
  const std::vector<Members> members = match_with(roster, students);
  Rows result;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (members[i].empty())
      result.emplace_back(rows[i]).is_off_the_roster = !roster.empty();
    for (const Enrolled* member : members[i]) {
      Row& row = result.emplace_back(rows[i]);
      enrol(row, *member);
      if (members[i].size() == 1) continue;
      row.student.name = row.roster_name;
      row.student.id = row.roster_id;
    }
  }
  return result;
}

// A student may have an upload of their own beside their group's.
Rows new_rows(const std::vector<Student>& batch, const Roster& roster) {
  Rows unmatched, rows;
  for (const Student& student : batch) unmatched.push_back({student});
  for (const Row& row : matched(unmatched, roster)) {
    if (Row* same = find_student(rows, row)) {
      std::vector<Upload>& uploads = same->student.uploads;
      uploads.insert(uploads.end(), row.student.uploads.begin(),
                     row.student.uploads.end());
      // Or the group might be sent the feedback on a member's own work.
      same->student.name_in_zip.clear();
    } else {
      rows.push_back(row);
    }
  }
  return rows;
}

// Those whose row is still on the roster keep it.
Rows old_rows(const Rows& earlier, const Roster& roster) {
  Rows rows, unmatched;
  for (Row row : earlier) {
    const auto is_theirs = [&](const Enrolled& one) {
      return one.name == row.roster_name && one.first_id() == row.roster_id;
    };
    if (std::count_if(roster.begin(), roster.end(), is_theirs) == 1)
      enrol(row, *std::find_if(roster.begin(), roster.end(), is_theirs));
    const bool is_settled =
        row.enrolled != nullptr || row.mark.verdict == kMissing;
    (is_settled ? rows : unmatched).push_back(row);
  }
  for (const Row& row : matched(unmatched, roster)) rows.push_back(row);
  return rows;
}

void add_the_absent(const Roster& roster, Rows& rows) {
  std::vector<Student> strangers;
  Members absent;
  for (const Row& row : rows) {
    if (row.is_off_the_roster) strangers.push_back(row.student);
  }
  for (const Enrolled& enrolled : roster) {
    if (std::none_of(rows.begin(), rows.end(),
                     [&](auto& row) { return row.enrolled == &enrolled; }))
      absent.push_back(&enrolled);
  }
  if (!roster.empty() && absent.size() == roster.size()) {
    throw BadInput(
        fmt::format("nothing was marked, since no upload fits the roster. One "
                    "is by \"{}\",\nand the roster starts with \"{}\"",
                    strangers.front().label(), roster.front().name),
        "this class's roster, with a column called name or upload");
  }
  require_no_likeness(strangers, absent);
  for (const Enrolled* enrolled : absent)
    enrol(rows.emplace_back(Row{{enrolled->name, enrolled->first_id()}}),
          *enrolled);
}

// A name that every system takes, and that no other student has.
std::string feedback_file_of(const Student& student,
                             std::set<std::string>& taken) {
  constexpr std::size_t kLongestStem = 120;
  std::string stem = printable(student.label().substr(0, kLongestStem));
  RE2::GlobalReplace(&stem, R"([^\pL\pM\pN]+)", "_");
  std::string name = "feedback/" + stem + ".txt";
  for (int i = 2; !taken.insert(lower(name)).second; ++i)
    name = fmt::format("feedback/{}_{}.txt", stem, i);
  return name;
}

}  // namespace

Roster roster_behind(const Rows& earlier) {
  Roster roster;
  for (const Row& row : earlier) {
    if (row.roster_name.empty()) continue;
    Enrolled& enrolled = roster.emplace_back(Enrolled{row.roster_name});
    if (!row.roster_id.empty()) enrolled.ids[0] = row.roster_id;
    if (row.mark.verdict != kMissing) enrolled.uploads = {row.student.label()};
  }
  return roster;
}

Rows rows_for(const std::vector<Student>& batch, const Roster& roster,
              const Rows& earlier) {
  Rows rows = new_rows(batch, roster), old = old_rows(earlier, roster);
  Rows carried;
  for (const Row& row : old) {
    if (row.mark.verdict != kMissing && find_student(rows, row) == nullptr)
      carried.emplace_back(row).is_carried_over = true;
  }
  rows.insert(rows.end(), carried.begin(), carried.end());
  add_the_absent(roster, rows);
  std::stable_sort(rows.begin(), rows.end(), [](auto& one, auto& other) {
    return lower(one.student.name) < lower(other.student.name);
  });

  std::set<std::string> taken, reused;
  for (const Row& row : old) taken.insert(lower(row.feedback_file));
  for (Row& row : rows) {
    if (row.is_carried_over) continue;
    const Row* before = find_student(old, row);
    row.feedback_file =
        before != nullptr && reused.insert(before->feedback_file).second
            ? before->feedback_file
            : feedback_file_of(row.student, taken);
    if (before != nullptr && before->mark.verdict != kMissing)
      row.earlier_score = before->mark.score;
    if (before != nullptr && row.student.id.empty())
      row.student.id = before->student.id;
  }
  return rows;
}

}  // namespace memolab::mark
