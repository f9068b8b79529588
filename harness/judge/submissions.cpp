#include "harness/judge/submissions.hpp"

#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/language.hpp"
#include "harness/judge/outline.hpp"

namespace memolab::judge {
namespace {

bool holds_a_solution(const fs::path& file) {
  try {
    const std::string source = read_source(file);
    return !other_language(file, source).empty() ||
           !outline_of(source).attempts.empty();
  } catch (const BadInput&) {
    return false;
  }
}

void search(const fs::path& folder, Submissions& found) {
  std::error_code failure;
  std::vector<fs::path> entries;
  for (const auto& entry : fs::directory_iterator(folder, failure))
    entries.push_back(entry);
  if (failure)
    found.passed_over.push_back(folder.string() + " (" + failure.message() +
                                ")");
  std::sort(entries.begin(), entries.end());
  for (const fs::path& entry : entries) {
    // Hidden entries are editors' and archivers' litter, such as ._alice.cpp.
    if (entry.filename().string().starts_with('.')) continue;
    if (fs::is_directory(fs::symlink_status(entry, failure))) {
      search(entry, found);
    } else if (fs::is_regular_file(entry, failure) &&
               (has_cpp_ending(entry) || holds_a_solution(entry))) {
      found.files.push_back(entry);
    } else {
      found.passed_over.push_back(entry);
    }
  }
}

}  // namespace

std::string read_source(const fs::path& file) {
  std::string source = decode_text(read_file(file, kLargestSource));
  if (source.starts_with("{\\rtf"))
    throw BadInput("this is rich text; save it as plain text");
  if (source.starts_with("PK\x03\x04") || source.starts_with("%PDF") ||
      source.find('\0') != std::string::npos) {
    throw BadInput("this is not a text file; save the code as plain text");
  }
  return source;
}

Submissions find_submissions(const std::vector<std::string>& paths) {
  Submissions found;
  for (const std::string& path : paths) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (failure)
      throw BadInput("can't read " + path + ": " + failure.message());
    if (fs::is_directory(status)) {
      search(path, found);
    } else {
      found.files.emplace_back(path);
    }
  }
  if (found.files.empty()) {
    throw BadInput("there is no solution in " + in_words(paths, "or"),
                   "a .cpp file, or a folder of them");
  }
  return found;
}

}  // namespace memolab::judge
