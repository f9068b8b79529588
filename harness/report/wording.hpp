// Measurements in words, for the cells of tables and for sentences.
#pragma once

#include <string>
#include <vector>

#include "harness/report/selection.hpp"

namespace memolab::report {

std::string time_cell(const Measurement& measured);  // Or "cut off", "error".
std::string heap_cell(const Measurement& measured);  // Or "?".
// "heap", or "memory" where the peak includes the stack.
std::string memory_word(const Problem& problem);
std::string label_of(const Measurement& measured);

std::vector<std::string> names_of(const Slice& slice,
                                  std::string Measurement::*name);

// What `after` does to `before`: "is 3.0× ±4% faster than", "ties with".
std::string gain_text(const Measurement& before, const Measurement& after);

// For a column of how many times faster each is than `base`.
std::string gain_cell(const Measurement& base, const Measurement& measured);

// Sentences to follow one on the fastest: " a ties with it." Empty if all the
// others are slower.
std::string ties_text(const Words& ties, const Words& unsettled);
std::string rivals_text(const Slice& slice, std::string Measurement::*name);

// These two need the counts.
double nanoseconds_per_lookup(const Measurement& measured);
double bytes_per_state(const Measurement& measured);

}  // namespace memolab::report
