// A run's tables, which the terminal, Markdown and the page all show.
#pragma once

#include <vector>

#include "harness/report/selection.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {

view::Table steps_table(const Slice& results);
view::Table maps_table(const Slice& grid);
view::Table lookup_table(const Slice& grid);
view::Table experiments_table(const Run& run, const Slice& grid);
view::Table sizes_table(const std::vector<Slice>& series);

}  // namespace memolab::report
