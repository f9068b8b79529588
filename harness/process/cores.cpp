#include "harness/process/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <thread>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"

namespace memolab {

std::optional<double> cpu_quota(const fs::path& root, fs::path group) {
  std::optional<double> tightest;
  for (;; group = group.parent_path()) {
    const fs::path folder = root / group.relative_path();
    // Version 2 has both numbers in the first file. "max" and -1 mean no quota.
    std::istringstream numbers(read_if_present(folder / "cpu.max") +
                               read_if_present(folder / "cpu.cfs_quota_us") +
                               read_if_present(folder / "cpu.cfs_period_us"));
    if (double quota = 0, period = 0; numbers >> quota >> period && quota > 0)
      tightest = std::min(tightest.value_or(quota / period), quota / period);
    if (!group.has_relative_path()) return tightest;
  }
}

unsigned usable_cores() {
  cpu_set_t mask;
  double cores = std::thread::hardware_concurrency();
  if (sched_getaffinity(0, sizeof mask, &mask) == 0) cores = CPU_COUNT(&mask);
  // A line is NUMBER:CONTROLLERS:PATH, and in version 2 names no controller.
  for (const std::string& line :
       lines_of(read_if_present("/proc/self/cgroup"))) {
    const std::vector<std::string> fields = split(line, ':');
    const fs::path root = fs::path("/sys/fs/cgroup") / fields.at(1);
    cores = std::min(cores, cpu_quota(root, fields.at(2)).value_or(cores));
  }
  return std::max(1U, static_cast<unsigned>(std::ceil(cores)));
}

}  // namespace memolab
