// From a class's uploads to a mark and a feedback file for each student.
#pragma once

#include "harness/mark/feedback_zip.hpp"
#include "harness/mark/gradebook.hpp"
#include "harness/mark/out_folder.hpp"

namespace memolab::mark {

struct Options {
  Scheme scheme;
  fs::path path;  // An archive or a folder.
  fs::path out;
  fs::path roster{};
  std::string layout{};  // Empty if it is to be recognised.
  std::string column{};  // Of the roster, if the grades are to go into it.
  std::optional<double> points{};
  bool overwrite = false;
};

struct Result {
  const Problem* problem = nullptr;
  Rows rows{};
  fs::path marks_file{};
  std::optional<Gradebook> gradebook{};  // Both lie beside the marks.
  std::optional<FeedbackZip> feedback_zip{};
  Words out_of_date{};      // Either of those, if it is from an earlier run.
  Words set_aside{};        // Files that are nobody's work.
  Words edited_copies{};    // Of files that the teacher had changed.
  Words replaced_scores{};  // That the teacher had given.
  std::size_t judged = 0;   // The rest were as before.
  bool isolated = true;
  bool interrupted = false;
};

// Saves each mark as it comes. Ctrl-C ends it early.
Result mark(const Options& options, const Progress& progress,
            const languages::Warn& warn);

std::string as_text(const Result& result, bool colour);
Json as_json(const Result& result);

}  // namespace memolab::mark
