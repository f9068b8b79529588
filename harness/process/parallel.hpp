// Running independent tasks on several threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

#include "harness/process/cores.hpp"

namespace memolab {

// How many cores this thread's work may keep busy. The threads of a
// parallel_for share those of its caller.
inline thread_local unsigned job_limit = 0;  // 0: all that are usable.

inline unsigned core_count() {
  static const unsigned kUsable = usable_cores();
  return job_limit > 0 ? job_limit : kUsable;
}

// Calls task(0) to task(count - 1), starting them in order. After an exception
// no new task starts, and it is rethrown once the running ones have ended.
template <class Task>
void parallel_for(std::size_t count, const Task& task,
                  unsigned cores = core_count()) {
  const auto threads =
      static_cast<unsigned>(std::min<std::size_t>(cores, count));
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    job_limit = cores / threads;
    try {
      for (std::size_t i = next++; i < count; i = next++) task(i);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() < threads)
    workers.push_back(std::async(std::launch::async, work));
  for (auto& worker : workers) worker.get();
}

}  // namespace memolab
