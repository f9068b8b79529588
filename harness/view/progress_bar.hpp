// Progress on standard error: a bar on a terminal, a line now and then in a
// log.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "harness/base/progress.hpp"
#include "harness/base/units.hpp"

namespace memolab::view {

class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  Progress callback();
  void clear();

 private:
  void show(double done, const std::string& doing);

  std::mutex mutex_;
  std::chrono::steady_clock::time_point shown_at_ =
      std::chrono::steady_clock::now();
  bool on_screen_ = false;
};

// "about 12 min left", if the rest goes at the pace of what is done.
std::string time_left(double done, Seconds spent);

// Calls job(progress) under a bar, which is gone before the result is used.
template <class Job>
auto with_progress(const Job& job) {
  ProgressBar progress;
  return job(progress.callback());
}

}  // namespace memolab::view
