// Taking a run, saving it, and making its page: for `bench`, `report` and the
// tour.
#pragma once

#include <string>

#include "harness/base/error.hpp"
#include "harness/bench/bench.hpp"
#include "harness/history/record.hpp"

namespace memolab::publish {

inline constexpr const char* kDefaultRun = "run.json";
inline constexpr const char* kDefaultHistory = "results/history";
inline constexpr const char* kDefaultPage = "report.html";

struct Benching {
  bench::Options measure{};
  std::string out = kDefaultRun;
  std::string google_out{}, medians_out{};
  bool details = false, json = false;
};

bench::Result measured_by(const bench::Options& options);  // With progress.

// Also prints the findings. A benchmark that fails is one.
Exit measure_and_save(const Benching& options);

history::Records read_history(const fs::path& folder);  // Warns of damage.

std::string report_page(const bench::Run& run, const fs::path& history_folder);

}  // namespace memolab::publish
