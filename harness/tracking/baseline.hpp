// The accepted counts of every solver, and how this build's differ from them.
#pragma once

#include <string>
#include <vector>

#include "harness/base/progress.hpp"
#include "harness/tracking/counts.hpp"

namespace memolab::tracking {

inline constexpr int kBaselineFormat = 1;

struct Baseline {
  struct Entry {
    std::string name;
    std::string workload;
    CountsByName counts;
  };

  measure::Toolchain toolchain;
  std::vector<Entry> entries;
};

Baseline read_baseline(const fs::path& path);
std::string baseline_text(const Baseline& baseline);

// Instructions are counted only if `accepted` is null or could be compared.
Baseline take_baseline(const Baseline* accepted, const Progress& progress);

// Keeps the accepted figures of solvers that did not move, so that a diff of
// the file shows only the ones that did, and any that could not be taken now.
Baseline without_noise(Baseline now, const Baseline& accepted);

struct Audit {
  struct Item {
    std::string name;
    std::string status;  // same, changed, added, removed, changed_workload
    std::vector<CountChange> moved{};
    std::vector<std::string> not_comparable{};
  };

  std::vector<Item> items;
  std::vector<std::string> tools_changed;

  bool needs_accepting() const;
};

// A count is compared only under the same versions of what it depends on.
Audit audit(const Baseline& accepted, const Baseline& now);

std::string as_text(const Audit& audit, bool colour);
Json as_json(const Audit& audit);

}  // namespace memolab::tracking
