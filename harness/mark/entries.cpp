#include "harness/mark/entries.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab::mark {
namespace {

// An archiver's, an editor's or a system's own.
bool is_litter(const fs::path& entry) {
  static const RE2 kLitter(
      R"((?s)\..*|__macosx|thumbs\.db|desktop\.ini|icon\r|.*~)", RE2::Latin1);
  return RE2::FullMatch(lower(entry.filename().string()), kLitter);
}

}  // namespace

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code failure;
  std::vector<fs::path> entries;
  for (const auto& entry : fs::directory_iterator(folder, failure)) {
    if (!is_litter(entry)) entries.push_back(entry);
  }
  if (failure) throw cannot_read(folder.filename(), failure.message());
  std::sort(entries.begin(), entries.end());
  return entries;
}

bool is_folder(const fs::path& entry) {
  std::error_code missing;
  return fs::is_directory(entry, missing);
}

std::string stem_of(const fs::path& entry) {
  if (is_folder(entry)) return entry.filename();
  const fs::path stem = entry.stem();
  return stem.extension() == ".tar" ? stem.stem() : stem;
}

}  // namespace memolab::mark
