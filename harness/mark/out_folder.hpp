// The folder of marks and feedback, which the teacher may also write in.
#pragma once

#include <optional>
#include <set>

#include "harness/mark/row.hpp"

namespace memolab::mark {

inline constexpr const char* kMarksFile = "marks.csv";

class OutFolder {
 public:
  explicit OutFolder(fs::path folder);

  std::optional<Mark> kept_mark(const std::string& fingerprint) const;
  void keep(const std::string& fingerprint, const Mark& mark) const;

  // Does nothing if it would write the same as last time. If the file has been
  // changed by hand, that version is set aside, and its path returned.
  std::optional<fs::path> write(const std::string& name,
                                const std::string& text) const;

  // A part of a table never replaces a whole one.
  std::string name_of_marks(bool is_whole) const;

  // Of the files that were written here and not changed since, all others go.
  void keep_only(const std::set<std::string>& names) const;

 private:
  fs::path record_of(const std::string& name) const;

  fs::path folder_;
  bool has_whole_marks_;
};

}  // namespace memolab::mark
