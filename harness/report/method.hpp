// How a run was taken, and what its words mean.
#pragma once

#include "harness/report/selection.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {

view::Table method_table(const Run& run);

}  // namespace memolab::report
