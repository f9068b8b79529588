// Building revisions out of the way, and keeping the builds.
#pragma once

#include <string>

#include "harness/base/filter.hpp"
#include "harness/base/progress.hpp"
#include "harness/measure/build.hpp"
#include "harness/tracking/revisions.hpp"

namespace memolab::tracking {

// Makes the workers of the solvers that `wanted` matches, unless they are kept
// from before. Every revision takes its turn in one build folder, so only what
// differs from the last is compiled. Throws CannotWork if the build fails.
measure::Build build_workers(const Code& code, const std::string& name,
                             const Filter& wanted, const Progress& progress);

}  // namespace memolab::tracking
