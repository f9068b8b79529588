// What the games add to a trace.
#pragma once

#include "harness/trace/trace.hpp"

namespace memolab::exhibits {

// For the text of a table fill: the heaps that are held, or the layers of sets.
trace::Margins margins_of(const trace::Trace& trace);

}  // namespace memolab::exhibits
