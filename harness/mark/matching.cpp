#include "harness/mark/matching.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/mark/names.hpp"

namespace memolab::mark {
namespace {

// Any shorter, and a word or a number turns up in other names by chance.
constexpr std::size_t kTellingWord = 3, kTellingNumber = 4;

// Folding takes far longer than comparing, and each name is compared often.
const FoldedName& folded(const std::string& name,
                         FoldedName::Accents accents = FoldedName::kKept) {
  thread_local std::array<std::map<std::string, FoldedName>, 2> known;
  return known.at(accents).try_emplace(name, name, accents).first->second;
}

const FoldedName& bare(const std::string& name) {
  return folded(name, FoldedName::kDropped);
}

bool is_number(const std::string& text) {
  return text.find_first_not_of("0123456789") == std::string::npos;
}

bool has_item(const Words& words, const std::string& word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_listed(const Words& names, const Student& student) {
  return std::any_of(names.begin(), names.end(), [&](auto& name) {
    const std::string& joined = folded(name).joined;
    return !joined.empty() && (joined == folded(student.name).joined ||
                               joined == folded(student.label()).joined);
  });
}

// A spreadsheet drops the zeros in front of a number.
bool is_same_id(const std::string& one, const std::string& other) {
  const auto plain = [](const std::string& id) {
    return lower(id.substr(std::min(id.find_first_not_of('0'), id.size())));
  };
  return !one.empty() && plain(one) == plain(other);
}

// Unlike numbers, logins and addresses are not alike by chance. A number counts
// here only if it is all that the upload has.
bool has_login_of(const Enrolled& row, const Student& student) {
  const bool is_blind = student.name == "Participant";  // Moodle's word.
  const std::string& login =
      is_blind || !is_number(student.id) ? student.id : student.name;
  return std::any_of(row.ids.begin(), row.ids.end(), [&](auto& column) {
    const std::string& id = column.second;
    return is_same_id(login, id) ||
           is_same_id(login, id.substr(0, id.find('@'))) ||
           is_same_id(login.substr(0, login.find('@')), id);
  });
}

bool has_name_of(const Enrolled& row, const Student& student) {
  return folded(row.name).spellings.contains(folded(student.name).joined);
}

bool has_bare_name_of(const Enrolled& row, const Student& student) {
  return bare(row.name).spellings.contains(bare(student.name).joined);
}

// As in hw3_ada_king.py, or hw3_20231001.py.
bool is_mentioned_by(const Enrolled& row, const Student& student) {
  const auto is_there = [&](const std::string& word) {
    return has_item(bare(student.name).words, word);
  };
  const Words& name = bare(row.name).words;
  return (!name.empty() && std::all_of(name.begin(), name.end(), is_there)) ||
         std::any_of(row.ids.begin(), row.ids.end(), [&](auto& column) {
           const std::string& id = column.second;
           return id.size() >= kTellingNumber && is_there(lower(id));
         });
}

bool seems_a_group(const Student& student) {
  return RE2::PartialMatch(bare(student.name).joined,
                           "^(team|group|grupp?[eo]|groep|equipe)");
}

bool resembles(const Enrolled& row, const Student& student) {
  const Words& words = bare(row.name).words;
  return seems_a_group(student) ||
         std::any_of(words.begin(), words.end(), [&](auto& word) {
           return word.size() >= kTellingWord
                      ? contains(bare(student.name).joined, word)
                      : has_item(bare(student.name).words, word);
         });
}

void refuse_if_any(const Words& doubts) {
  if (doubts.empty()) return;
  throw BadInput(
      fmt::format("nothing was marked, since the roster leaves these in "
                  "doubt:\n  {}",
                  fmt::join(doubts, "\n  ")),
      "a --roster with a column called upload (or group, for a group), and in "
      "it\n       each name as quoted here: in every row whose work it is, or "
      "in a new row");
}

std::string doubt_about(const Student& student, const Members& rows) {
  constexpr std::size_t kMostNamed = 3;
  Words names;
  for (const Enrolled* row : rows)
    names.push_back(Student{row->name, row->first_id()}.label());
  return fmt::format("\"{}\" may be the work of {}", student.label(),
                     first_in_words(names, kMostNamed, "or"));
}

class Matcher {
 public:
  using Fits = std::function<bool(const Enrolled&, const Student&)>;

  Matcher(const Roster& roster, std::span<const Student> students)
      : roster_(roster),
        students_(students),
        matched_(students.size()),
        doubted_(students.size()) {
    find_id_columns();
  }

  // From the surest evidence to the weakest.
  std::vector<Members> run() {
    share([](auto& row, auto& one) { return is_listed(row.uploads, one); });
    match(has_login_of);
    match([&](auto& row, auto& one) {
      return has_bare_name_of(row, one) && has_id_of(row, one);
    });
    match_by_name(has_name_of);
    match_by_name(has_bare_name_of);
    share([](auto& row, auto& one) { return is_listed(row.groups, one); });
    // Canvas gives a group's upload the id of one member.
    match([&](auto& row, auto& one) {
      return has_id_of(row, one) && !seems_a_group(one);
    });
    match_by_name(is_mentioned_by);

    Words doubts;
    for (std::size_t i = 0; i < students_.size(); ++i) {
      if (matched_[i].empty() && !doubted_[i].empty())
        doubts.push_back(doubt_about(students_[i], doubted_[i]));
    }
    refuse_if_any(doubts);
    return matched_;
  }

 private:
  Members rows_that(const Fits& fits, const Student& student) const {
    Members rows;
    for (const Enrolled& row : roster_) {
      if (fits(row, student)) rows.push_back(&row);
    }
    return rows;
  }

  // A column holds the platform's ids only if the names bear that out: row
  // numbers and a school's own ids may overlap them.
  void find_id_columns() {
    std::map<std::size_t, int> votes;
    for (const Student& student : students_) {
      const Members rows = rows_that(has_bare_name_of, student);
      for (const Enrolled* row : student.id.empty() ? Members{} : rows) {
        for (const auto& [column, id] : row->ids)
          votes[column] += is_same_id(student.id, id) ? 1 : -(rows.size() == 1);
      }
    }
    for (const auto& [column, balance] : votes) {
      if (balance > 0) id_columns_.insert(column);
    }
  }

  bool has_id_of(const Enrolled& row, const Student& student) const {
    return std::any_of(row.ids.begin(), row.ids.end(), [&](auto& column) {
      return id_columns_.contains(column.first) &&
             is_same_id(student.id, column.second);
    });
  }

  // The row has an id of the platform's, and the student one that no row has.
  bool is_a_namesake(const Enrolled& row, const Student& student) const {
    return !student.id.empty() &&
           std::any_of(id_columns_.begin(), id_columns_.end(),
                       [&](auto column) { return row.ids.contains(column); }) &&
           std::none_of(roster_.begin(), roster_.end(),
                        [&](auto& other) { return has_id_of(other, student); });
  }

  // Every row that fits gets the upload.
  void share(const Fits& fits) {
    for (std::size_t i = 0; i < students_.size(); ++i) {
      if (matched_[i].empty()) matched_[i] = rows_that(fits, students_[i]);
    }
  }

  // A row gets the upload only if neither has a rival.
  void match(const Fits& fits, const Fits& is_doubtful = nullptr) {
    std::vector<Members> fitting(students_.size());
    std::map<const Enrolled*, int> claims;
    for (std::size_t i = 0; i < students_.size(); ++i) {
      if (matched_[i].empty()) fitting[i] = rows_that(fits, students_[i]);
      for (const Enrolled* row : fitting[i]) ++claims[row];
    }
    for (std::size_t i = 0; i < students_.size(); ++i) {
      const Members& rows = fitting[i];
      if (rows.size() == 1 && claims[rows[0]] == 1 &&
          !(is_doubtful && is_doubtful(*rows[0], students_[i])) &&
          taken_.insert(rows[0]).second)
        matched_[i] = rows;
      if (doubted_[i].empty()) doubted_[i] = rows;
    }
  }

  void match_by_name(const Fits& fits) {
    match(fits, [&](auto& row, auto& one) { return is_a_namesake(row, one); });
  }

  const Roster& roster_;
  std::span<const Student> students_;
  std::vector<Members> matched_, doubted_;  // Of each student.
  std::set<const Enrolled*> taken_;
  std::set<std::size_t> id_columns_;
};

}  // namespace

bool is_known_in(const Roster& roster, const Student& student) {
  return std::any_of(roster.begin(), roster.end(), [&](auto& row) {
    return has_bare_name_of(row, student) || has_login_of(row, student) ||
           is_listed(row.uploads, student);
  });
}

std::vector<Members> match_with(const Roster& roster,
                                std::span<const Student> students) {
  return Matcher(roster, students).run();
}

void require_no_likeness(std::span<const Student> strangers,
                         const Members& absent) {
  Words doubts;
  for (const Student& stranger : strangers) {
    Members alike = absent;
    std::erase_if(alike, [&](auto* row) { return !resembles(*row, stranger); });
    if (!alike.empty()) doubts.push_back(doubt_about(stranger, alike));
  }
  refuse_if_any(doubts);
}

}  // namespace memolab::mark
