// The benchmarks of two sides, matched by name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/timing/stopwatch.hpp"
#include "harness/tracking/side.hpp"

namespace memolab::tracking {

struct Entry {
  std::string name;
  std::string key;  // Equal on both sides for the same benchmark.
  bench::Workload workload;
  bool watched = true;
  std::optional<Task> task{};  // If it comes from a build.
  std::vector<double> samples{};
  CountsByName counts{};
  std::string failure{};
  std::optional<timing::Stopwatch> watch{};
  bool is_tracked = true;  // Its input, and not a further one.
};

struct Match {
  std::optional<Entry> base;
  std::optional<Entry> head;

  const Entry& either() const { return head ? *head : base.value(); }
};

// With no filter, the default set and whatever only one side has. Throws
// BadInput if nothing matches.
std::vector<Match> match_entries(const Side& base, const Side& head,
                                 const std::string& filter);

}  // namespace memolab::tracking
