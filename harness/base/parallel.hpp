// Running independent tasks on several threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace memolab {

inline unsigned core_count() {
  return std::max(1U, std::thread::hardware_concurrency());
}

// Calls task(0) to task(count - 1), starting them in order. After an exception
// no new task starts, and it is rethrown once the running ones have ended.
template <class Task>
void parallel_for(std::size_t count, const Task& task,
                  unsigned threads = core_count()) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) task(i);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() < std::min<std::size_t>(threads, count)) {
    workers.push_back(std::async(std::launch::async, work));
  }
  for (auto& worker : workers) worker.get();
}

}  // namespace memolab
