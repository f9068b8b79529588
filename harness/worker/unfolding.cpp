#include "harness/worker/unfolding.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace memolab::worker {

void Unfolding::enter(std::uint64_t position) { open_.push_back({position}); }

void Unfolding::hit() {
  const auto solved = calls_of_.find(open_.back().position);
  if (solved != calls_of_.end()) open_.back().calls = solved->second;
}

void Unfolding::leave() {
  const OpenCall call = open_.back();
  open_.pop_back();
  if (call.calls > 1) calls_of_.try_emplace(call.position, call.calls);
  open_.back().calls += call.calls;
}

double Unfolding::log10_calls() const {
  return static_cast<double>(std::log10(std::clamp(
      open_.front().calls, 1.0L, std::numeric_limits<long double>::max())));
}

}  // namespace memolab::worker
