// A run's tables, which the terminal, Markdown and the page all show.
#pragma once

#include <string>
#include <vector>

#include "harness/report/selection.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {

view::Table steps_table(const Slice& results);
view::Table rival_table(const Run& run, const Problem& problem);
view::Table maps_table(const Slice& grid);
view::Table lookup_table(const Slice& grid);
view::Table experiments_table(const Run& run, const Slice& grid);
view::Table sizes_table(const std::vector<Slice>& series);
view::Table method_table(const Run& run);

// Every benchmark, in plain numbers, for a spreadsheet.
view::Table flat_table(const Run& run);

std::string time_cell(const Measurement& measured);  // Or "cut off", "error".
std::string heap_cell(const Measurement& measured);  // Or "?".
std::string label_of(const Measurement& measured);

std::vector<std::string> names_of(const Slice& slice,
                                  std::string Measurement::*name);

// What `after` does to `before`: "is 3.0× faster than", "ties with".
std::string gain_text(const Measurement& before, const Measurement& after);

// How many times as long `slow` takes, to the digits that their spreads
// support.
std::string ratio_text(const Measurement& slow, const Measurement& fast);
double ratio_error(const Measurement& one, const Measurement& other);

// The same for a column that measures against `base`, or else "tie".
std::string gain_cell(const Measurement& base, const Measurement& measured);

// These two need the counts.
double nanoseconds_per_lookup(const Measurement& measured);
double bytes_per_state(const Measurement& measured);

}  // namespace memolab::report
