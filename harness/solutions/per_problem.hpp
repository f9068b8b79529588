// Keeping what is costly to work out for a problem.
#pragma once

#include <map>
#include <mutex>

#include "harness/solutions/variant.hpp"

namespace memolab::solutions {

// A problem is known by its reference, since another may come to have its
// address.
template <class Kept>
class PerProblem {
 public:
  // Calls `use` on the problem's item, in one thread at a time.
  template <class Use>
  decltype(auto) with(const Problem& problem, const Use& use) {
    const std::lock_guard lock(mutex_);
    return use(kept_[reference_of(problem)]);
  }

 private:
  std::mutex mutex_;
  std::map<std::weak_ptr<const Solution>, Kept, std::owner_less<>> kept_;
};

}  // namespace memolab::solutions
