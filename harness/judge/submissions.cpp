#include "harness/judge/submissions.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/language.hpp"

namespace memolab::judge {
namespace {

Submission read_submission(const fs::path& file) {
  throw_if_interrupted();
  try {
    return {file, outline_of(read_source(file))};
  } catch (const BadInput& error) {
    return {.file = file, .why_unreadable = error.what()};
  }
}

bool is_forbidden(const fs::path& path) {
  return access(path.c_str(), R_OK) != 0;
}

fs::path plain_path(const fs::path& path) {
  return fs::absolute(path).lexically_normal();
}

void search(const fs::path& folder, Submissions& all) {
  std::error_code failure;
  std::vector<fs::path> entries;
  for (const auto& entry : fs::directory_iterator(folder, failure))
    entries.push_back(entry);
  if (failure) {
    all.found.push_back({.file = folder,
                         .why_unreadable = "can't read " + folder.string() +
                                           ": " + failure.message()});
  }
  std::sort(entries.begin(), entries.end());
  for (const fs::path& entry : entries) {
    // Hidden entries are editors' and archivers' litter, such as ._alice.cpp.
    if (entry.filename().string().starts_with('.')) continue;
    if (fs::is_directory(fs::symlink_status(entry, failure))) {
      search(entry, all);
      continue;
    }
    if (fs::is_regular_file(entry, failure) || is_forbidden(entry)) {
      Submission submission = read_submission(entry);
      if (has_source_ending(entry) || is_forbidden(entry) ||
          !submission.outline.attempts.empty() ||
          !submission.outline.source.other_language.empty()) {
        all.found.push_back(std::move(submission));
        continue;
      }
    }
    all.passed_over.push_back(entry);
  }
}

// The files that define the methods of its attempts.
std::set<std::size_t> defining_files(const Outline& outline) {
  std::set<std::size_t> files;
  for (const Attempt& attempt : outline.attempts) {
    if (attempt.body_line > 0)
      files.insert(outline.source.origin_of(attempt.body_line).file);
  }
  return files;
}

// A header, or a main program, stands for the file that defines the method.
std::vector<Submission> solutions_behind(const std::vector<Submission>& all) {
  std::vector<Submission> solutions;
  std::set<fs::path> seen;
  for (const Submission& submission : all) {
    std::set<std::size_t> files = defining_files(submission.outline);
    if (files.empty()) files = {0};
    for (const std::size_t i : files) {
      const fs::path& file =
          i == 0 ? submission.file : submission.outline.source.files[i];
      if (seen.insert(plain_path(file)).second)
        solutions.push_back(i == 0 ? submission : read_submission(file));
    }
  }
  return solutions;
}

void leave_out_parts(Submissions& all) {
  std::set<fs::path> parts;
  for (Submission& submission : all.found) {
    Outline& outline = submission.outline;
    if (!defining_files(outline).contains(0)) continue;
    std::erase_if(outline.attempts, [&](const Attempt& attempt) {
      return outline.source.own_line(attempt.body_line) == 0;
    });
    for (const fs::path& file : outline.source.files)
      parts.insert(plain_path(file));
  }
  std::erase_if(all.found, [&](const Submission& submission) {
    // A main program may only declare the class, through the solution's header.
    const Outline& outline = submission.outline;
    const auto is_declared_in_a_part = [&](const Attempt& attempt) {
      const int line = outline.pieces[attempt.piece].first_line;
      return parts.contains(plain_path(
          outline.source.files[outline.source.origin_of(line).file]));
    };
    if (!defining_files(outline).empty()) return false;
    if (parts.contains(plain_path(submission.file))) return true;
    if (std::none_of(outline.attempts.begin(), outline.attempts.end(),
                     is_declared_in_a_part))
      return false;
    all.passed_over.push_back(submission.file);
    return true;
  });
  std::erase_if(all.passed_over, [&](const std::string& file) {
    return parts.contains(plain_path(file));
  });
}

}  // namespace

Submissions find_submissions(const std::vector<std::string>& paths) {
  Submissions all;
  for (const std::string& path : paths) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found)
      throw BadInput("can't read " + path + ": " + failure.message());
    if (fs::is_directory(status)) {
      search(path, all);
    } else {
      all.found.push_back(read_submission(path));
    }
  }
  all.found = solutions_behind(all.found);
  leave_out_parts(all);
  if (all.found.empty()) {
    throw BadInput("there is no solution in " + in_words(paths, "or"),
                   "a .cpp file, or a folder of them");
  }
  return all;
}

}  // namespace memolab::judge
