// A run as a file. docs/formats.md describes it, and what may not change.
#pragma once

#include <string>

#include "harness/base/files.hpp"
#include "harness/bench/run.hpp"

namespace memolab::bench {

inline constexpr int kRunFormat = 3;

std::string run_text(const Run& run);

// Throws BadInput, naming the cause, if the file is damaged or too new.
Run read_run(const fs::path& path);

std::string name_of(Status status);

}  // namespace memolab::bench
