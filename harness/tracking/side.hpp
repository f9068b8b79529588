// One side of a comparison: a build that can be timed, or a stored run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/base/filter.hpp"
#include "harness/base/progress.hpp"
#include "harness/bench/run.hpp"
#include "harness/tracking/counts.hpp"

namespace memolab::tracking {

struct Side {
  std::string label;
  std::string machine;
  measure::Toolchain toolchain;
  std::optional<measure::Build> build;
  std::vector<measure::Tracked> tracked;     // Of a build.
  std::vector<bench::Measurement> measured;  // Of a run.
  bool is_partial = false;
};

// Each name is a run file, a build folder or a git revision, tried in that
// order; an empty one is the working tree. All are checked before any is built.
// Of a revision, only the solvers that `wanted` matches can be run.
std::vector<Side> open_sides(const std::vector<std::string>& names,
                             const Filter& wanted, const Progress& progress);

}  // namespace memolab::tracking
