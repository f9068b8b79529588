#include "harness/judge/submissions.hpp"

#include <re2/re2.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/judge/languages.hpp"
#include "harness/judge/markdown.hpp"

namespace memolab::judge {
namespace {

// A solution comes with the blocks before it that only declare things. People
// label a block wrongly, or not at all, so its contents count first.
std::vector<Submission> solutions_in_write_up(const fs::path& file,
                                              const std::string& text) {
  std::vector<Submission> solutions;
  const auto add = [&](const Language* language,
                       const std::vector<FencedBlock>& blocks) {
    solutions.push_back({file,
                         {.text = in_their_places(blocks),
                          .files = {file},
                          .is_markdown = true},
                         language});
  };
  std::map<const Language*, std::vector<FencedBlock>> waiting;
  std::string other_language;
  for (const FencedBlock& block : fenced_blocks_of(text)) {
    std::string name = language_of(block.label, block.code);
    const Language* language = find_language(name);
    if (language != nullptr && !language->defines(block.code, any_method()))
      language = find_language(name = language_of("", block.code));
    if (language == nullptr) {
      if (other_language.empty()) other_language = name;
    } else if (language->defines(block.code, any_method())) {
      waiting[language].push_back(block);
      if (!language->joins_blocks)
        add(language, std::exchange(waiting[language], {}));
    } else {
      if (!RE2::FullMatch(block.label, R"(|h|hpp|c\+\+\d+|cplusplus)"))
        language = language_by_ending(block.label);
      if (language != nullptr &&
          (language->joins_blocks ||
           RE2::PartialMatch(block.code, R"(^\s*(import|from|def|class)\s)")))
        waiting[language].push_back(block);
    }
  }
  for (const auto& [language, blocks] : waiting) {
    if (language->joins_blocks &&
        language->defines(in_their_places(blocks), any_method()))
      add(language, blocks);
  }
  const auto start = [](const Submission& one) {
    return one.source.text.find_first_not_of('\n');
  };
  std::sort(solutions.begin(), solutions.end(),
            [&](auto& one, auto& other) { return start(one) < start(other); });
  if (!solutions.empty()) return solutions;
  return {{.file = file,
           .source = {.text = "", .is_markdown = true},
           .other_language = other_language}};
}

std::vector<Submission> read_submissions(const fs::path& file) {
  constexpr Bytes kLargestNotebook = 16 * kMiB;  // Most of one is its outputs.
  throw_if_interrupted();
  const std::string ending = ending_of(file);
  try {
    const std::string text =
        read_text(file, ending == "ipynb" ? kLargestNotebook : kLargestSource);
    if (ending == "md" || ending == "markdown")
      return solutions_in_write_up(file, text);
    const std::string name = language_of(ending, text);
    const Language* language = find_language(name);
    if (language == nullptr) return {{.file = file, .other_language = name}};
    return {{file, language->read(file, text), language}};
  } catch (const BadInput& error) {
    return {{.file = file, .why_unreadable = error.what()}};
  }
}

bool is_forbidden(const fs::path& path) {
  return access(path.c_str(), R_OK) != 0;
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

    const std::size_t before = all.found.size();
    if (fs::is_regular_file(entry, failure) || is_forbidden(entry)) {
      for (Submission& submission : read_submissions(entry)) {
        if (language_by_ending(ending_of(entry)) != nullptr ||
            is_forbidden(entry) || !problems_in(submission).empty() ||
            !submission.other_language.empty())
          all.found.push_back(std::move(submission));
      }
    }
    if (all.found.size() == before) all.passed_over.push_back(entry);
  }
}

}  // namespace

Submissions find_submissions(const Words& paths) {
  Submissions all;
  for (const std::string& path : paths) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found)
      throw BadInput("can't read " + path + ": " + failure.message());
    if (fs::is_directory(status)) {
      search(path, all);
    } else {
      for (Submission& submission : read_submissions(path))
        all.found.push_back(std::move(submission));
    }
  }
  for (const Language* language : languages()) {
    if (language->join_parts != nullptr) language->join_parts(all);
  }
  return all;
}

std::vector<const Problem*> problems_in(const Submission& submission) {
  std::vector<const Problem*> problems;
  for (const Problem& problem : catalog::problems()) {
    if (submission.language != nullptr &&
        submission.language->defines(submission.source.text, problem.method))
      problems.push_back(&problem);
  }
  return problems;
}

}  // namespace memolab::judge
