#include "harness/languages/submissions.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>
#include <span>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/languages/languages.hpp"
#include "harness/languages/write_up.hpp"

namespace memolab::languages {
namespace {

std::vector<Submission> read_submissions(const fs::path& file,
                                         const Problems& problems,
                                         const MayUse& may_use = any_file) {
  constexpr Bytes kLargestNotebook = 16 * kMiB;  // Most of one is its outputs.
  throw_if_interrupted();
  const std::string ending = ending_of(file);
  try {
    Source source{
        read_text(file, ending == "ipynb" ? kLargestNotebook : kLargestSource),
        {file},
        problems};
    if (is_write_up(source)) return solutions_in_write_up(source);
    const std::string name = language_of(ending, source.text, problems);
    const Language* language = find_language(name);
    if (language == nullptr) return {{.file = file, .other_language = name}};
    language->complete(source, may_use);
    return {{file, source, language}};
  } catch (const BadInput& error) {
    return {{.file = file, .why_unreadable = error.what()}};
  }
}

bool is_forbidden(const fs::path& path) {
  return access(path.c_str(), R_OK) != 0;
}

void search(const fs::path& folder, const Problems& problems,
            Submissions& all) {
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
      search(entry, problems, all);
      continue;
    }

    const std::size_t before = all.found.size();
    if (fs::is_regular_file(entry, failure) || is_forbidden(entry)) {
      for (Submission& submission : read_submissions(entry, problems)) {
        if (language_by_ending(ending_of(entry)) != nullptr ||
            is_forbidden(entry) || !problems_in(submission).empty() ||
            !submission.other_language.empty())
          all.found.push_back(std::move(submission));
      }
    }
    if (all.found.size() == before) all.passed_over.push_back(entry);
  }
}

fs::path real_path(const fs::path& file) {
  std::error_code missing;
  return fs::weakly_canonical(fs::absolute(file), missing);
}

// Of these solutions, `own` may use neither another, nor a file in another's
// folder, unless it is in that folder too.
bool belongs_to_another(const fs::path& part, const fs::path& own,
                        const std::set<fs::path>& solutions) {
  return std::any_of(solutions.begin(), solutions.end(), [&](auto& other) {
    const fs::path folder = other.parent_path();
    return other == real_path(part) ||
           (is_file_within(part, folder) && !is_file_within(own, folder));
  });
}

void keep_apart(std::vector<Submission>& submissions) {
  std::set<fs::path> solutions;
  for (const Submission& submission : submissions) {
    if (!problems_in(submission).empty())
      solutions.insert(real_path(submission.file));
  }
  for (Submission& submission : submissions) {
    if (submission.source.files.size() < 2) continue;
    std::set<std::string> refused;
    submission = read_submissions(submission.file, submission.source.problems,
                                  [&](const fs::path& part) {
                                    if (!belongs_to_another(
                                            part, submission.file, solutions))
                                      return true;
                                    refused.insert(part.filename());
                                    return false;
                                  })
                     .front();
    for (const std::string& name : refused) {
      submission.source.notes.push_back("Left out: " + name +
                                        ", which belongs to another solution.");
    }
  }
}

// A helper is named with its solution, and gets no verdict of its own.
void account_for_helpers(Submissions& all) {
  std::set<fs::path> helpers;
  for (Submission& submission : all.found) {
    Source& source = submission.source;
    if (source.files.size() < 2 || problems_in(submission).empty()) continue;
    Words names;
    for (const fs::path& file : std::span(source.files).subspan(1)) {
      helpers.insert(real_path(file));
      names.push_back(file.filename());
    }
    source.notes.push_back("It was judged with " + in_words(names) + ".");
  }
  std::erase_if(all.found, [&](const Submission& submission) {
    return helpers.contains(real_path(submission.file)) &&
           problems_in(submission).empty();
  });
}

}  // namespace

Submissions find_submissions(const Words& paths, Authors authors,
                             const Problems& problems) {
  Submissions all;
  for (const std::string& path : paths) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found)
      throw cannot_read(path, failure.message());
    if (fs::is_directory(status)) {
      search(path, problems, all);
    } else {
      for (Submission& submission : read_submissions(path, problems))
        all.found.push_back(std::move(submission));
    }
  }
  for (const Language* language : all_languages()) {
    if (language->join_parts != nullptr) language->join_parts(all);
  }
  if (authors == Authors::kSeveral) keep_apart(all.found);
  account_for_helpers(all);
  return all;
}

Problems problems_in(const Submission& submission) {
  Problems problems = submission.source.problems;
  std::erase_if(problems, [&](const Problem* problem) {
    return submission.language == nullptr ||
           !submission.language->defines(submission.source.text,
                                         problem->method);
  });
  return problems;
}

}  // namespace memolab::languages
