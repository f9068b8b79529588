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

// By what the memo takes on the first map: few states fit the cache of one
// core, and many may not.
enum class States { kFew, kMany };
inline constexpr Bytes kMostForFew = kMiB;

enum class Pairing { kAny, kInTurns };

// For each hashed variant a row: that variant on each map, on the largest input
// with such states. Each row starts with the first map, which finished.
std::vector<Slice> map_rows(const Run& run, const Problem& problem,
                            States states, Pairing pairing = Pairing::kAny);

// Those rows again, with those of one input together.
std::vector<Slice> map_grids(const Run& run, const Problem& problem);

// One slice a variant, holding each of its sizes, smallest first.
std::vector<Slice> growth_series(const Run& run, const Problem& problem);

// The same variant, map and workload under an experiment, if it was measured.
const Measurement* under_experiment(const Run& run, const Measurement& plain,
                                    const std::string& experiment);

std::vector<Slice> by_variant(const Slice& slice);
std::string role_of(const Measurement& measured);  // Of its variant.
Slice finished(Slice slice);
const Measurement* fastest_of(const Slice& slice);  // Null if none finished.
const Measurement* slowest_of(const Slice& slice);

// How `measured` stands to `base`.
timing::Relation relation_of(const Measurement& base,
                             const Measurement& measured);
// The others that stand to the fastest in this way.
Slice beside_fastest(const Slice& slice, timing::Relation relation);

// What a table and its findings measure against: the slowest or, in a whole
// row of inputs, the variant that the others aim to beat.
const Measurement* base_of(const Slice& results);

}  // namespace memolab::report
