#include "harness/mark/feedback_zip.hpp"

#include "harness/mark/archive.hpp"

namespace memolab::mark {

std::optional<FeedbackZip> pack_feedback(const Rows& rows,
                                         const fs::path& folder) {
  std::map<std::string, std::string> files;
  Words left_out;
  for (const Row& row : rows) {
    if (row.mark.verdict == kMissing) continue;
    const std::string text = read_if_present(folder / row.feedback_file);
    if (row.student.name_in_zip.empty() || text.empty()) {
      left_out.push_back(row.student.name);
    } else {
      files.try_emplace(row.student.name_in_zip, text);  // A group has one.
    }
  }
  if (files.empty()) return std::nullopt;
  return FeedbackZip{
      .files = files.size(), .left_out = left_out, .bytes = zipped(files)};
}

}  // namespace memolab::mark
