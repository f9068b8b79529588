// What a running process and its descendants use, read from /proc.
#pragma once

#include <sys/types.h>

#include <vector>

#include "harness/base/files.hpp"

namespace memolab::process {

struct Usage {
  Seconds cpu{};
  Bytes resident = 0;     // Held now, by all of them.
  Bytes peak = 0;         // The most that one of them has held.
  bool runnable = false;  // A thread is running, or waits for a core or a disk.
  std::vector<pid_t> processes;
};

Usage usage_of(pid_t root);

Bytes size_of_folder(const fs::path& folder);  // Which may change meanwhile.

}  // namespace memolab::process
