#include "harness/mark/roster.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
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

std::vector<Column> columns_of(const DelimitedRow& row) {
  std::vector<Column> columns(row.cells.size());
  std::transform(row.cells.begin(), row.cells.end(), columns.begin(),
                 column_called);
  return columns;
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

bool says_who_is_who(const std::string& heading) {
  return column_called(heading) != Column::kOther;
}

std::optional<std::size_t> header_of(const Sheet& sheet) {
  for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
    for (const Column column : columns_of(sheet.rows[i])) {
      if (column != Column::kOther && column != Column::kGroup) return i;
    }
  }
  return std::nullopt;
}

Roster roster_in(const Sheet& sheet) {
  const std::optional<std::size_t> header = header_of(sheet);
  const std::vector<Column> columns =
      header ? columns_of(sheet.rows[*header]) : std::vector<Column>();
  Roster roster;
  for (std::size_t i = header ? *header + 1 : 0; i < sheet.rows.size(); ++i) {
    Enrolled one = enrolled_in(sheet.rows[i].cells, columns);
    one.row = i;
    if (!one.name.empty() && one.name != kPointsPossible &&
        columns_of(sheet.rows[i]) != columns &&
        !RE2::FullMatch(one.name, "Student,? Test|Total|```.*"))
      roster.push_back(one);
  }
  if (roster.empty())
    throw BadInput(sheet.file.string() + " names no student",
                   "a column called name, and one called id if you have it");
  return roster;
}

}  // namespace memolab::mark
