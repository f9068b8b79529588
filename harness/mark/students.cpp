#include "harness/mark/students.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <optional>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab::mark {
namespace {

std::optional<Student> from_a_platform(const fs::path& entry) {
  // NAME_ID_assignsubmission_KIND is a folder, or else the file's name follows.
  static const RE2 kMoodle(R"((.*)_(\d+)_assignsubmission_[a-z]+_?(.*))");
  // NAME[_LATE]_USER_ATTACHMENT_FILE, or _text.html or _link.html after USER.
  static const RE2 kCanvas(
      R"((?:(.*?)_)??(?:(LATE|late)_)?(\d+|anon_[[:alnum:]]+)_(?:\d+_(.+)|((?:text|link)\.html)))");
  const std::string whole = entry.filename();
  std::string name, late, id, file, page;
  if (!RE2::FullMatch(whole, kMoodle, &name, &id, &file) &&
      !RE2::FullMatch(whole, kCanvas, &name, &late, &id, &file, &page))
    return std::nullopt;
  return Student{
      name.empty() ? id : name, id, !late.empty(), {{entry, file + page}}};
}

// GitHub Classroom calls a repository ASSIGNMENT-LOGIN, in
// ASSIGNMENT-submissions.
std::string assignment_prefix(const fs::path& folder,
                              const std::vector<fs::path>& entries) {
  std::vector<std::string> names;
  bool has_repository = false;
  std::error_code missing;
  for (const fs::path& entry : entries) {
    if (fs::is_directory(entry, missing)) names.push_back(entry.filename());
    has_repository |= fs::exists(entry / ".git", missing);
  }
  const auto starts_all = [&](const std::string& prefix) {
    return std::all_of(names.begin(), names.end(), [&](auto& name) {
      return name.starts_with(prefix) && name != prefix;
    });
  };
  std::string prefix;
  if (RE2::FullMatch(folder.filename().string(), "(.*-)submissions", &prefix) &&
      starts_all(prefix))
    return prefix;
  if (names.size() < (has_repository ? 2 : 3)) return "";
  for (prefix = names.front();
       !prefix.empty() && !(prefix.ends_with('-') && starts_all(prefix));)
    prefix.pop_back();
  return prefix;
}

Student from_a_name(const fs::path& entry, const std::string& prefix) {
  std::error_code missing;
  std::string name = entry.filename();
  if (!fs::is_directory(entry, missing)) {
    RE2::Replace(&name, R"((\.tar)?\.[^.]*$)", "");
    return {.name = name, .uploads = {{entry, entry.filename()}}};
  }
  name.erase(0, prefix.size());
  return {
      .name = name, .id = prefix.empty() ? "" : name, .uploads = {{entry, ""}}};
}

}  // namespace

bool is_litter(const fs::path& entry) {
  return RE2::FullMatch(lower(entry.filename().string()),
                        R"((?s)\..*|__macosx|thumbs\.db|desktop\.ini|.*~)");
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code failure;
  std::vector<fs::path> entries;
  for (const auto& entry : fs::directory_iterator(folder, failure)) {
    if (!is_litter(entry)) entries.push_back(entry);
  }
  if (failure)
    throw BadInput("can't read " + folder.filename().string() + ": " +
                   failure.message());
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::vector<Student> students_in(fs::path folder, bool was_an_archive,
                                 const std::vector<fs::path>& own) {
  std::vector<fs::path> entries;
  std::error_code missing;
  // A class is often wrapped in one more folder.
  for (bool descends = true; descends;) {
    entries = entries_of(folder);
    std::erase_if(entries, [&](const fs::path& entry) {
      return RE2::FullMatch(lower(entry.filename().string()),
                            R"(readme(\..*)?)") ||
             std::any_of(own.begin(), own.end(), [&](auto& path) {
               return fs::equivalent(entry, path, missing);
             });
    });
    descends = entries.size() == 1 &&
               fs::is_directory(fs::symlink_status(entries[0], missing)) &&
               !from_a_platform(entries[0]) &&
               !fs::exists(entries[0] / ".git", missing) &&
               (was_an_archive ||
                lower(entries[0].filename().string()).ends_with("submissions"));
    if (descends) folder = entries[0];
    was_an_archive = false;
  }
  const std::string prefix = assignment_prefix(folder, entries);
  std::map<std::pair<std::string, std::string>, Student> found;
  for (const fs::path& entry : entries) {
    const Student one =
        from_a_platform(entry).value_or(from_a_name(entry, prefix));
    Student& student =
        found.try_emplace({one.name, one.id}, Student{one.name, one.id})
            .first->second;
    student.is_late |= one.is_late;
    student.uploads.push_back(one.uploads.front());
  }
  std::vector<Student> students;
  students.reserve(found.size());
  for (auto& [key, student] : found) students.push_back(std::move(student));
  return students;
}

}  // namespace memolab::mark
