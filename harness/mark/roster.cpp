#include "harness/mark/roster.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/input/delimited.hpp"

namespace memolab::mark {
namespace {

using Cells = std::vector<std::string>;

enum class Column { kOther, kName, kPartOfName, kId };

// In lower case, without spaces or punctuation.
std::string letters_of(const std::string& text) {
  std::string letters = lower(text);
  std::erase_if(letters, [](char letter) {
    return (letter & 0x80) == 0 && std::isalnum(letter) == 0;
  });
  return letters;
}

Column column_called(const std::string& heading) {
  const std::string name = letters_of(heading);
  if (RE2::FullMatch(name,
                     "(student|full|sortable|display)?(name)|student|learner"))
    return Column::kName;
  if (RE2::FullMatch(name,
                     "(first|last|given|family|sur|fore)names?|first|last"))
    return Column::kPartOfName;
  if (RE2::FullMatch(
          name,
          "(student|sis|canvas|github|moodle)?(user|login)?(id|idnumber|number|"
          "no)|(roster)?identifier|(github)?(username|login)|e?mail(address)?"))
    return Column::kId;
  return Column::kOther;
}

Enrolled enrolled_in(const Cells& cells, const std::vector<Column>& columns) {
  Enrolled one;
  std::string parts;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    // With no header, what has a digit or an @ is an id.
    const Column column = i < columns.size() ? columns[i]
                          : !columns.empty() ? Column::kOther
                          : RE2::PartialMatch(cells[i], R"([\d@])")
                              ? Column::kId
                              : Column::kPartOfName;
    if (cells[i].empty()) continue;
    if (column == Column::kName && one.name.empty()) one.name = cells[i];
    if (column == Column::kPartOfName) parts += " " + cells[i];
    if (column != Column::kId) continue;
    // Moodle's worksheet writes "Participant 123", and a spreadsheet 123.0.
    one.ids.push_back(cells[i]);
    RE2::Replace(&one.ids.back(), R"(^(?:Participant )?(\d+)(?:[.,]0+)?$)",
                 R"(\1)");
  }
  if (one.name.empty()) one.name = trim(parts);
  if (one.name.empty() && !one.ids.empty()) one.name = one.ids.front();
  return one;
}

// "Ada King Lovelace" may also be written lovelaceadaking or "Lovelace, Ada
// King".
std::set<std::string> spellings_of(const std::string& name) {
  Cells words = split(replace_all(replace_all(name, ",", " "), "_", " "), ' ');
  std::set<std::string> spellings;
  for (std::size_t turn = 0; turn < words.size(); ++turn) {
    std::string joined;
    for (const std::string& word : words) joined += letters_of(word);
    spellings.insert(joined);
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return spellings;
}

std::string first_id_of(const Enrolled& enrolled) {
  return enrolled.ids.empty() ? "" : enrolled.ids.front();
}

bool has_id_of(const Enrolled& enrolled, const Student& student) {
  const std::string wanted =
      lower(student.id.empty() ? student.name : student.id);
  return std::any_of(enrolled.ids.begin(), enrolled.ids.end(), [&](auto& id) {
    return lower(id.substr(0, id.find('@'))) == wanted;
  });
}

bool has_name_of(const Enrolled& enrolled, const Student& student) {
  return spellings_of(enrolled.name).contains(letters_of(student.name));
}

}  // namespace

std::vector<Enrolled> read_roster(const fs::path& file) {
  const std::string text = decode_text(read_file(file, 16 * kMiB));
  if (is_binary(text))
    throw BadInput(file.string() + " is not a text file",
                   "save the class list as CSV");
  if (contains(text, "\uFFFD")) {
    throw BadInput(file.string() +
                       " has letters in an old code page, so its names can't "
                       "be read for certain",
                   "save the class list as CSV UTF-8");
  }
  const std::vector<DelimitedRow> rows = read_delimited(text);
  std::vector<Column> columns;
  std::vector<Enrolled> roster;
  for (const DelimitedRow& row : rows) {
    if (row.unclosed_quote)
      throw BadInput(
          fmt::format("line {} of {} has a quotation mark that is not closed",
                      row.line, file.string()));
    std::vector<Column> called;
    for (const std::string& cell : row.cells)
      called.push_back(column_called(cell));
    if (columns.empty() && std::count(called.begin(), called.end(),
                                      Column::kOther) < std::ssize(called)) {
      columns = called;
      roster.clear();  // What stood above the header was a title.
    } else if (const Enrolled one = enrolled_in(row.cells, columns);
               !one.name.empty() && called != columns &&
               !RE2::FullMatch(one.name,
                               "Points Possible|Student, Test|```.*")) {
      roster.push_back(one);
    }
  }
  if (roster.empty())
    throw BadInput(file.string() + " names no student",
                   "a column called name, and one called id if you have it");
  return roster;
}

void join_roster(const std::vector<Enrolled>& roster,
                 std::vector<Student>& students) {
  std::vector<const Enrolled*> absent;
  absent.reserve(roster.size());
  for (const Enrolled& enrolled : roster) absent.push_back(&enrolled);
  for (Student& student : students) student.is_off_the_roster = true;
  for (const auto fits : {has_id_of, has_name_of}) {
    for (Student& student : students) {
      const auto is_them = [&](const Enrolled* one) {
        return student.is_off_the_roster && fits(*one, student);
      };
      const auto namesakes =
          std::count_if(students.begin(), students.end(), [&](auto& other) {
            return other.is_off_the_roster && other.name == student.name;
          });
      if (std::count_if(absent.begin(), absent.end(), is_them) > namesakes &&
          student.is_off_the_roster) {
        throw BadInput(
            student.name + " fits several rows of the roster",
            "add a column called id, with the ids that the files have");
      }
      const auto found = std::find_if(absent.begin(), absent.end(), is_them);
      if (found == absent.end()) continue;
      student.is_off_the_roster = false;
      // Of namesakes without an id, it is only known that each handed in
      // something.
      student.roster_name = (*found)->name;
      if (namesakes == 1 || fits == has_id_of)
        student.roster_id = first_id_of(**found);
      absent.erase(found);
    }
  }
  for (const Enrolled* one : absent)
    students.push_back({.name = one->name,
                        .id = first_id_of(*one),
                        .roster_name = one->name,
                        .roster_id = first_id_of(*one)});
}

}  // namespace memolab::mark
