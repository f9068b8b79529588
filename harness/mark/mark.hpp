// From a class's uploads to a mark and a feedback file for each student.
#pragma once

#include "harness/mark/out_folder.hpp"

namespace memolab::mark {

struct Options {
  judge::Options judging;  // It names the problem.
  fs::path path;           // An archive or a folder.
  fs::path out;
  fs::path roster{};
};

struct Row {
  Student student;
  std::string feedback_file;  // Within the folder of the marks.
  Mark mark{};                // Without its feedback, which is in that file.
};

struct Result {
  const Problem* problem = nullptr;
  std::vector<Row> rows{};
  fs::path marks_file{};
  judge::Words edited_copies{};  // Of files that were changed by hand.
  std::size_t judged = 0;        // The rest were as before.
  bool interrupted = false;
};

// Saves each mark as it comes. Ctrl-C ends it early.
Result mark(const Options& options, const Progress& progress,
            const judge::Warn& warn);

std::string as_csv(const Result& result);
std::string as_text(const Result& result, bool colour);
Json as_json(const Result& result);

}  // namespace memolab::mark
