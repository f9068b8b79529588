// The slices of a run that tables, charts and findings are made from.
#pragma once

#include <string>
#include <vector>

#include "harness/bench/run.hpp"

namespace memolab::report {

using bench::Measurement;
using bench::Run;
using Slice = std::vector<const Measurement*>;

// Each variant once, on one input: the standard one if the run has it.
Slice step_results(const Run& run, const Problem& problem);

// Each variant once, on a whole row of inputs or on the contrasting one.
Slice sweep(const Run& run, const Problem& problem);

// Each hashed variant on each map, on the largest input that most of them
// finished. Empty unless there are maps to compare.
Slice map_grid(const Run& run, const Problem& problem);

// One slice a variant, holding each of its sizes, smallest first.
std::vector<Slice> growth_series(const Run& run, const Problem& problem);

// The same variant, map and workload under an experiment, if it was measured.
const Measurement* under_experiment(const Run& run, const Measurement& plain,
                                    const std::string& experiment);

std::vector<Slice> by_variant(const Slice& slice);
Slice finished(Slice slice);
const Measurement* fastest_of(const Slice& slice);  // Null if none finished.
const Measurement* slowest_of(const Slice& slice);

bool is_tie(const Measurement& one, const Measurement& other);
Slice all_fastest_of(const Slice& slice);  // The fastest first, then its ties.

// What a table and its findings measure against: the slowest or, in a whole
// row of inputs, the variant that the others aim to beat.
const Measurement* yardstick_of(const Slice& results);

}  // namespace memolab::report
