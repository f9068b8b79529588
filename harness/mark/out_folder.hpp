// The folder of marks and feedback, which the teacher may also write in.
#pragma once

#include "harness/base/edits.hpp"
#include "harness/mark/grade.hpp"

namespace memolab::mark {

inline constexpr const char* kMarksFile = "marks.csv";
inline constexpr const char* kGradebookFile = "gradebook.csv";
inline constexpr const char* kFeedbackZip = "feedback.zip";

class OutFolder {
 public:
  // Throws BadInput if it holds the marks of another problem.
  OutFolder(fs::path folder, const Problem& problem);

  const Rows& earlier_rows() const { return earlier_; }

  // `key` stands for all that a grade depends on.
  std::optional<Grade> kept_grade(const std::string& key) const;
  void keep(const std::string& key, const Grade& grade) const;

  // Does nothing if it would write the same as last time.
  void write(const std::string& name, const std::string& text);

  // These return the table's path. A part of a table never replaces a whole
  // one.
  fs::path save_so_far(const Rows& rows);
  fs::path save_whole(const Rows& rows);

  Words edited_copies;    // Of files that the teacher had changed.
  Words replaced_scores;  // That the teacher had given.

 private:
  RecordedFile file_called(const std::string& name) const;

  fs::path folder_;
  const Problem& problem_;
  Rows earlier_;
  bool has_whole_marks_;
};

}  // namespace memolab::mark
