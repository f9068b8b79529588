#include "harness/mark/roster.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/input/delimited.hpp"
#include "harness/mark/names.hpp"

namespace memolab::mark {
namespace {

enum class Column { kOther, kName, kPartOfName, kId, kGroup, kUpload };

// In English, German, French, Spanish, Portuguese, Italian and Dutch.
Column column_called(const std::string& heading) {
  static const std::array<std::pair<RE2, Column>, 5> kHeadings{
      {{"(student|full|sortable|display)?name|student|learner|"
        "vollstandigername|"
        "nomcomplet|(nombre|nome)completo|(volledige)?naam",
        Column::kName},
       {"(first|last|given|family|sur|fore|vor|nach)names?|first|last|prenom|"
        "nom(defamille)?|nombre|apellidos?|(cog|sobre)?nome|apelido|"
        "(voor|achter)naam",
        Column::kPartOfName},
       {"(student|sis|canvas|github|moodle|orgdefined|s)?(user|login)?"
        "(id|idnumber|number|no)|(roster)?identifi.*|(github)?(username|login)|"
        "(id|matrikel|student)nummer|numerod.*|anmeldename|e?mail(ad+res+e?)?|("
        "adresse|direccion|endereco|indirizzo)(de)?(e?mail|courriel|correo).*",
        Column::kId},
       {"(group|team)(s|name)?|gruppen?|groupes?|grupos?|grupp[oi]|groep(en)?",
        Column::kGroup},
       {"uploads?", Column::kUpload}}};
  const FoldedName name(heading, FoldedName::kDropped);
  for (const auto& [pattern, column] : kHeadings) {
    if (RE2::FullMatch(name.joined, pattern)) return column;
  }
  return Column::kOther;
}

// Moodle's worksheet writes "Participant 123" or "Teilnehmer/in123",
// Brightspace #123, and a spreadsheet 123.0.
std::string plain_id(std::string cell) {
  RE2::Replace(
      &cell,
      R"(^#?(?:(?:Part[ie]cipante?|Teilnehmer\S*?|Deelnemer) ?)?(\d+)(?:[.,]0+)?$)",
      R"(\1)");
  return cell.starts_with('#') ? cell.substr(1) : cell;
}

Words names_listed(const std::string& cell) {
  Words names = split(replace_all(cell, ";", ","), ',');
  names.push_back(cell);  // One name may have a comma in it.
  return names;
}

Enrolled enrolled_in(const Words& cells, const std::vector<Column>& columns) {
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
    if (column == Column::kId) one.ids[i] = plain_id(cells[i]);
    if (column == Column::kGroup) one.groups = names_listed(cells[i]);
    if (column == Column::kUpload) one.uploads = split(cells[i], ';');
  }
  // In German "Name" beside "Vorname" is only the surname.
  if (std::count(columns.begin(), columns.end(), Column::kPartOfName) == 1 &&
      !contains(one.name, trim(parts)))
    one.name = trim(parts + " " + one.name);
  if (one.name.empty()) one.name = trim(parts);
  if (one.name.empty()) one.name = one.first_id();
  return one;
}

}  // namespace

Roster read_roster(const fs::path& file) {
  const std::string text = decode_text(read_file(file, 16 * kMiB));
  if (is_binary(text))
    throw BadInput(file.string() + " is " + kNotText,
                   "save the class list as CSV UTF-8");
  if (contains(text, "\uFFFD")) {
    throw BadInput(file.string() +
                       " has letters in an old code page, so its names can't "
                       "be read for certain",
                   "save the class list as CSV UTF-8");
  }
  const std::vector<DelimitedRow> rows = read_delimited(text);
  std::vector<Column> columns;
  Roster roster;
  for (const DelimitedRow& row : rows) {
    if (row.unclosed_quote)
      throw BadInput(
          fmt::format("line {} of {} has a quotation mark that is not closed",
                      row.line, file.string()));
    std::vector<Column> called;
    for (const std::string& cell : row.cells)
      called.push_back(column_called(cell));
    if (columns.empty() &&
        std::any_of(called.begin(), called.end(), [](Column column) {
          return column != Column::kOther && column != Column::kGroup;
        })) {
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

}  // namespace memolab::mark
