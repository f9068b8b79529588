#include "harness/languages/cpp/parts.hpp"

#include <algorithm>
#include <set>

#include "harness/languages/cpp/headers.hpp"

namespace memolab::languages {
namespace {

fs::path plain_path(const fs::path& path) {
  return fs::absolute(path).lexically_normal();
}

// The files that define the methods of its attempts.
std::set<std::size_t> defining_files(const Outline& outline) {
  std::set<std::size_t> files;
  for (const Candidate& attempt : outline.attempts) {
    if (attempt.body_line > 0)
      files.insert(outline.source.origin_of(attempt.body_line).file);
  }
  return files;
}

bool has_parts(const Submission& submission, const Language& language) {
  return submission.language == &language && submission.source.files.size() > 1;
}

// A header, or a main program, stands for the file that defines the method.
std::vector<Submission> solutions_behind(const std::vector<Submission>& all,
                                         const Language& language,
                                         Words& passed_over) {
  std::vector<Submission> solutions;
  std::set<std::pair<fs::path, std::size_t>> seen;  // With its first line.
  const auto add = [&](const Submission& one) {
    const std::size_t start =
        one.source.is_markdown ? one.source.text.find_first_not_of('\n') : 0;
    if (seen.emplace(plain_path(one.file), start).second)
      solutions.push_back(one);
  };
  for (const Submission& submission : all) {
    std::set<std::size_t> files;
    if (has_parts(submission, language))
      files = defining_files(outline_of(submission.source));
    if (files.empty() || files.erase(0) > 0) {
      add(submission);
    } else {
      passed_over.push_back(submission.file);
    }
    for (const std::size_t i : files) {
      const fs::path& file = submission.source.files[i];
      Source source{read_text(file), {file}, submission.source.problems};
      add_headers(source, any_file);
      add({file, source, &language});
    }
  }
  return solutions;
}

void leave_out_parts(Submissions& all, const Language& language) {
  std::set<fs::path> parts;
  for (const Submission& submission : all.found) {
    if (!has_parts(submission, language) ||
        !defining_files(outline_of(submission.source)).contains(0))
      continue;
    for (const fs::path& file : submission.source.files)
      parts.insert(plain_path(file));
  }
  std::erase_if(all.found, [&](const Submission& submission) {
    if (parts.empty() || submission.language != &language) return false;
    // A main program may only declare the class, through the solution's header.
    const Outline outline = outline_of(submission.source);
    const auto is_declared_in_a_part = [&](const Candidate& attempt) {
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

Outline own_outline_of(const Source& source) {
  Outline outline = outline_of(source);
  if (defining_files(outline).contains(0)) {
    std::erase_if(outline.attempts, [&](const Candidate& attempt) {
      return source.own_line(attempt.body_line) == 0;
    });
  }
  return outline;
}

void join_parts(Submissions& all, const Language& language) {
  all.found = solutions_behind(all.found, language, all.passed_over);
  leave_out_parts(all, language);
}

}  // namespace memolab::languages
