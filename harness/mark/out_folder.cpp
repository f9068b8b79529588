#include "harness/mark/out_folder.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"

namespace memolab::mark {
namespace {

constexpr const char* kKept = ".memolab";  // Its own records, by fingerprint.

}  // namespace

OutFolder::OutFolder(fs::path folder) : folder_(std::move(folder)) {
  const std::string marks = read_if_present(folder_ / kMarksFile);
  has_whole_marks_ = !marks.empty() && !contains(marks, kNotMarkedYet);
}

std::optional<Mark> OutFolder::kept_mark(const std::string& fingerprint) const {
  const Json kept = Json::parse(read_if_present(folder_ / kKept / fingerprint),
                                nullptr, false);
  if (!kept.is_array() || kept.size() != 5) return std::nullopt;
  return Mark{kept[0], kept[1].get<int>(), kept[2], kept[3], kept[4]};
}

void OutFolder::keep(const std::string& fingerprint, const Mark& mark) const {
  if (!mark.score) return;  // The judge's own fault may be mended by next time.
  write_file(folder_ / kKept / fingerprint,
             json_text(Json::array({mark.verdict, *mark.score, mark.cause,
                                    mark.detail, mark.feedback})));
}

fs::path OutFolder::record_of(const std::string& name) const {
  return folder_ / kKept / ("wrote-" + fingerprint(name));
}

std::optional<fs::path> OutFolder::write(const std::string& name,
                                         const std::string& text) const {
  const fs::path file = folder_ / name;
  const std::string found = read_if_present(file),
                    last = read_if_present(record_of(name));
  if (!found.empty() && last == fingerprint(text)) return std::nullopt;
  std::optional<fs::path> copy;
  if (!found.empty() && found != text && fingerprint(found) != last) {
    copy = file.parent_path() /
           fmt::format("{}.edited-{}{}", file.stem().string(),
                       fingerprint(found), file.extension().string());
    write_file(*copy, found);
  }
  write_file(file, text);
  write_file(record_of(name), fingerprint(text));
  return copy;
}

std::string OutFolder::name_of_marks(bool is_whole) const {
  return is_whole || !has_whole_marks_ ? kMarksFile : "marks.partial.csv";
}

void OutFolder::keep_only(const std::set<std::string>& names) const {
  for (const fs::path& folder : {folder_, folder_ / "feedback"}) {
    for (const fs::path& file : entries_of(folder)) {
      const std::string name = file.lexically_relative(folder_),
                        last = read_if_present(record_of(name));
      if (!names.contains(name) && !last.empty() &&
          last == fingerprint(read_if_present(file)))
        fs::remove(file);
    }
  }
}

}  // namespace memolab::mark
