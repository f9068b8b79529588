// Exact heap use. Only the counter links it: timed code keeps the plain new.
#pragma once

#include <atomic>
#include <cstdint>

namespace memolab::worker {

struct HeapUse {
  std::atomic<std::uint64_t> allocations = 0;
  std::atomic<std::uint64_t> held = 0;  // Bytes asked for, without overhead.
  std::atomic<std::uint64_t> peak = 0;
};

extern HeapUse heap_use;

}  // namespace memolab::worker
