#include "harness/mark/students.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/mark/archive.hpp"
#include "harness/mark/entries.hpp"
#include "harness/mark/layouts.hpp"
#include "harness/mark/matching.hpp"
#include "harness/mark/names.hpp"

namespace memolab::mark {
namespace {

// Windows writes the names in a zip in its own code page, and does not say
// which. The first is the one that the zip format prescribes.
constexpr std::array kCodePages{"cp437", "cp850", "cp852", "cp857", "cp866",
                                "cp932", "cp936", "cp949", "cp950", "cp1252"};

bool is_called(const fs::path& entry, const char* pattern) {
  return RE2::FullMatch(lower(entry.filename().string()),
                        RE2(pattern, RE2::Latin1));
}

bool is_no_work(const fs::path& entry) {
  return is_called(
      entry,
      R"(readme(\..*)?|index\.html?|.*\.(csv|tsv|xlsx?|ods|ya?ml|json))");
}

bool is_called_a_class(const fs::path& entry) {
  return is_called(
      entry,
      R"((.*[^a-z])?submissions(\.\w+)*|assignment_\d+_export|(section|class|period)([ _-]\w{1,3}|\d*))");
}

Readings layout_of(const Download& download, const Listing& listing) {
  return download.layout.empty() ? recognise_layout(listing)
                                 : read_in_layout(download.layout, listing);
}

Listing listing_of(const Download& download, const fs::path& folder) {
  Listing listing{folder, entries_of(folder), download.known};
  std::erase_if(listing.entries, [&](const fs::path& entry) {
    return std::any_of(download.own.begin(), download.own.end(),
                       [&](auto& own) {
                         std::error_code missing;
                         return fs::equivalent(entry, own, missing);
                       });
  });
  return listing;
}

bool is_known(const Download& download, const fs::path& entry) {
  return is_known_in(download.known, {stem_of(entry)});
}

// Whether a folder shows that it holds the work of several students.
bool holds_a_class(const Download& download, const fs::path& entry) {
  if (is_known(download, entry)) return false;
  if (is_called_a_class(entry)) return true;
  if (!is_folder(entry)) return false;
  std::set<std::string> owners;
  try {
    const Listing listing = listing_of(download, entry);
    for (const fs::path& inner : listing.entries) {
      if (is_known(download, inner)) owners.insert(stem_of(inner));
    }
    for (const Reading& one : recognise_layout(listing)) {
      if (!one.name.empty()) owners.insert(one.name);
    }
  } catch (const BadInput&) {
    return false;  // A student's own files may have any names.
  }
  return owners.size() > 1;
}

// A class is often wrapped in one more folder, and a student has one too.
bool wraps_the_class(const Download& download, const fs::path& entry,
                     bool is_at_the_top) {
  if (!is_folder(entry) || fs::is_symlink(entry) ||
      fs::exists(entry / ".git") || is_known(download, entry))
    return false;
  const std::vector<fs::path> inner = entries_of(entry);
  if (holds_a_class(download, entry) ||
      std::any_of(inner.begin(), inner.end(), is_called_a_class))
    return true;
  if (!is_at_the_top) return false;
  if (inner.size() == 1)
    return is_folder(inner[0]) || is_known(download, inner[0]);
  if (download.was_an_archive || inner.empty() || !download.layout.empty())
    return download.was_an_archive;
  throw BadInput(
      "nothing was marked, since " + entry.filename().string() +
          " may be one student's folder or the whole class's",
      "that folder as the PATH, or --layout names if it is one student's");
}

// Goes down to the folder that has an entry for each student, and reads those.
Readings readings_of(const Download& download, const fs::path& folder,
                     Words& set_aside) {
  Listing listing = listing_of(download, folder);
  Readings readings = layout_of(download, listing);
  std::vector<fs::path> rest;
  for (const fs::path& entry : listing.entries) {
    if (std::any_of(readings.begin(), readings.end(),
                    [&](auto& one) { return one.entry == entry; }))
      continue;
    if (is_no_work(entry)) {
      set_aside.push_back(entry.filename());
    } else {
      rest.push_back(entry);
    }
  }
  if (readings.empty() && rest.size() == 1 &&
      wraps_the_class(download, rest[0], folder == download.folder))
    return readings_of(download, rest[0], set_aside);
  for (const fs::path& entry : rest) {
    if (download.layout.empty() && holds_a_class(download, entry)) {
      throw BadInput(
          "nothing was marked, since " + entry.filename().string() +
              " seems to hold several students' work",
          "unpack the download, and mark each such part into the same --out;\n"
          "       or --layout names if it is one student's");
    }
    const std::string stem = stem_of(entry);
    readings.push_back(
        {.entry = entry, .name = stem, .file = is_folder(entry) ? "" : stem});
  }
  return readings;
}

fs::path own_name_of(const Reading& reading) {
  if (is_folder(reading.entry)) return reading.file;
  const std::string whole = reading.entry.filename();
  return (reading.file.empty() ? "file" : reading.file) +
         whole.substr(stem_of(reading.entry).size());
}

std::vector<Student> grouped(const Readings& readings, const char* code_page) {
  std::map<std::pair<std::string, std::string>, Readings> owned;
  for (const Reading& one : readings) {
    const std::string id = decoded_name(one.id, code_page);
    owned[{one.name.empty() ? id : decoded_name(one.name, code_page), id}]
        .push_back(one);
  }
  std::vector<Student> students;
  for (const auto& [owner, own] : owned) {
    Student& student =
        students.emplace_back(Student{owner.first, owner.second});
    const bool has_versions = std::any_of(
        own.begin(), own.end(),
        [first = own[0].version](auto& one) { return one.version != first; });
    for (const Reading& one : own) {
      student.is_late |= one.is_late;
      // Canvas shows the feedback under this file's name, and no text opens
      // as an archive.
      if (!one.name_in_zip.empty() &&
          (student.name_in_zip.empty() || !has_archive_ending(one.entry)))
        student.name_in_zip = decoded_name(one.name_in_zip, code_page);
      student.uploads.push_back(
          {one.entry,
           fs::path(has_versions ? one.version : "") / own_name_of(one),
           code_page});
    }
  }
  return students;
}

}  // namespace

Uploads students_in(const Download& download) {
  Uploads uploads;
  const Readings readings =
      readings_of(download, download.folder, uploads.set_aside);
  std::ptrdiff_t most_known = -1;
  for (const char* code_page : kCodePages) {
    std::vector<Student> students = grouped(readings, code_page);
    const auto known = std::count_if(
        students.begin(), students.end(),
        [&](auto& one) { return is_known_in(download.known, one); });
    if (known > most_known) uploads.students = std::move(students);
    most_known = std::max(most_known, known);
    if (download.known.empty() || known == std::ssize(uploads.students)) break;
  }
  return uploads;
}

}  // namespace memolab::mark
