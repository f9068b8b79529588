// The replies to finished jobs, from which an interrupted check goes on.
#pragma once

#include <string>

#include "harness/base/files.hpp"
#include "harness/check/jobs.hpp"

namespace memolab::check {

// They are kept in the user's cache, and serve only the build that gave them.
class SavedJobs {
 public:
  explicit SavedJobs(bool is_wanted);

  std::string replies_to(const Job& job) const;  // Empty if none are saved.
  void save(const Job& job, const std::string& replies) const;
  void forget(const Job& job) const;

 private:
  fs::path file_of(const Job& job) const;

  fs::path folder_;  // Empty if nothing is kept.
};

}  // namespace memolab::check
