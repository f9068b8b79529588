// Which benchmarks there are.
#pragma once

#include <string>
#include <vector>

#include "harness/bench/run.hpp"
#include "harness/catalog/catalog.hpp"

namespace memolab::bench {

struct Planned {
  catalog::Solver solver;
  Workload workload;
  Seconds cut_off;

  std::string name() const { return solver.id() + "/" + workload.name(); }
};

// Each solver's workloads are adjacent, smallest first, with its sweep last.
// Throws BadInput if the filter matches nothing.
std::vector<Planned> plan(bool full, const std::string& filter);

}  // namespace memolab::bench
