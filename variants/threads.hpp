// How many threads a variant may use.
#pragma once

#include <atomic>

namespace memolab {

inline std::atomic<unsigned> max_threads = 0;  // 0: one for every core.

}  // namespace memolab
