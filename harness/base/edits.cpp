#include "harness/base/edits.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab {

bool RecordedFile::was_last_given(const std::string& text) const {
  return read_if_present(record) == fingerprint(text);
}

bool RecordedFile::is_as_written() const {
  return was_last_given(read_if_present(file));
}

std::optional<fs::path> RecordedFile::write(const std::string& text) const {
  const std::string found = read_if_present(file);
  std::optional<fs::path> copy;
  if (!found.empty() && found != text && !was_last_given(found)) {
    copy = file.parent_path() /
           fmt::format("{}.edited-{}{}", file.stem().string(),
                       fingerprint(found), file.extension().string());
    write_file(*copy, found);
  }
  try {
    write_file(file, text);
  } catch (const Error&) {
    if (copy) fs::remove(*copy);  // The file is still as it was.
    throw;
  }
  try {
    write_file(record, fingerprint(text));
  } catch (const Error&) {
    return copy;  // Without a record, the next run only makes a needless copy.
  }
  return copy;
}

}  // namespace memolab
