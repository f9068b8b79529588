// What a run shows about the maps, in sentences that are computed from it.
#pragma once

#include <string>
#include <vector>

#include "harness/report/selection.hpp"

namespace memolab::report {

std::vector<std::string> map_findings(const Slice& grid);

// Whether the hash function or the growing explains the gap between the maps.
// Empty if the run has no experiments.
std::string experiments_answer(const Run& run, const Slice& grid);

// From the slowest key on the first map: the best that changing only the map
// does, only the key, and both. Empty unless the grid has several of each.
struct Factor {
  std::string change;
  const Measurement* measured;
};

std::vector<Factor> key_and_map(const Slice& grid);

}  // namespace memolab::report
