// A build or an installation of memolab: the workers in it, and what they are.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/input/worker_name.hpp"

namespace memolab::measure {

struct Build {
  fs::path folder;

  fs::path workers() const { return folder / "libexec/memolab"; }
  fs::path describer() const { return workers() / "about"; }
  fs::path counter(const std::string& solver) const;
  fs::path timer(const std::string& solver) const;
  bool exists() const;
};

Build this_build();

struct Commit {
  std::string id;  // Empty if it was not built from a git checkout.
  std::int64_t time = 0;
  bool changed = false;  // The working tree differed from it.
  std::string subject;

  std::string brief() const;  // 1a2b3c4d, or 1a2b3c4d+changes
};

using Toolchain = std::map<std::string, std::string>;

// A solver, and the input on which regression tracking measures it.
struct Tracked {
  std::string solver;
  Input input;
  bool watched = false;  // It is in the default set.

  const Problem& problem() const { return catalog::problem_of(solver); }
  std::string workload() const { return abridged(input); }
};

struct About {
  Commit commit;
  Toolchain toolchain;
  std::vector<Tracked> tracked;
};

About about(const Build& build);

}  // namespace memolab::measure
