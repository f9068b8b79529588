// Every benchmark, in plain numbers, for a spreadsheet.
#pragma once

#include "harness/report/selection.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {

view::Table flat_table(const Run& run);

}  // namespace memolab::report
