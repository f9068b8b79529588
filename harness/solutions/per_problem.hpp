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
    Item& item = item_of(problem);
    const std::lock_guard lock(item.mutex);
    return use(item.kept);
  }

 private:
  struct Item {
    std::mutex mutex;
    Kept kept{};
  };

  Item& item_of(const Problem& problem) {
    const std::lock_guard lock(mutex_);
    return items_[reference_of(problem)];
  }

  std::mutex mutex_;
  std::map<std::weak_ptr<const Solution>, Item, std::owner_less<>> items_;
};

}  // namespace memolab::solutions
