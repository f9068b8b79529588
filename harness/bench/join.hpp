// Several runs from one machine, as one.
#pragma once

#include "harness/bench/run.hpp"

namespace memolab::bench {

// Of a benchmark that is in several, the last file's counts. Throws BadInput if
// they are from different machines.
Run read_and_join(const std::vector<std::string>& files);

}  // namespace memolab::bench
