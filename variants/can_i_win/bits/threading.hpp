// Sharing a layer's blocks among the cores.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

#include "variants/threads.hpp"

namespace memolab::can_i_win::bits {

// Calls task(0) to task(count - 1). Neighbouring blocks read mostly the same
// children, so a thread takes a run of them and finds those in its cache.
template <class Task>
void share_among_threads(std::size_t count, const Task& task) {
  constexpr std::size_t kRun = 8;
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t first = 0; (first = next.fetch_add(kRun)) < count;) {
      for (std::size_t i = first; i < std::min(first + kRun, count); ++i)
        task(i);
    }
  };
  std::vector<std::jthread> helpers;
  if (count > kRun) {
    const unsigned threads = max_threads != 0
                                 ? max_threads.load()
                                 : std::thread::hardware_concurrency();
    while (helpers.size() + 1 <
           std::min<std::size_t>(threads, count / kRun + 1))
      helpers.emplace_back(work);
  }
  work();
}

}  // namespace memolab::can_i_win::bits
