// The history on disk: a small file a run, in a folder a machine.
//
// No file is ever rewritten, so branches merge without conflict, writers need
// no lock, and damage stays within one record.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/bench/run.hpp"

namespace memolab::history {

inline constexpr int kRecordFormat = 1;

struct Record {
  std::string date;
  std::string label;
  measure::Commit commit;
  process::Machine machine;
  measure::Toolchain toolchain;
  std::vector<std::pair<std::string, double>>
      seconds;  // Each benchmark's median.
};

Record record_of(const bench::Run& run);
std::string record_text(const Record& record);

// Returns the file. Its name comes from its contents, so a run that is added
// twice is there once.
fs::path add_record(const fs::path& folder, const Record& record);

struct Records {
  std::vector<Record> readable;      // By the commit's time, then the run's.
  std::vector<std::string> damaged;  // Why each of the others was skipped.
};

Records read_records(const fs::path& folder);

}  // namespace memolab::history
