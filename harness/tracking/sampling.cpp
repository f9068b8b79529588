#include "harness/tracking/sampling.hpp"

#include <algorithm>

namespace memolab::tracking {
namespace {

// Fewer pairs can't give an interval at the risks below.
constexpr std::size_t kFirstLook = 18;
constexpr auto kLooksTaken = static_cast<double>(
    std::count_if(timing::kLooks.begin(), timing::kLooks.end(),
                  [](std::size_t round) { return round >= kFirstLook; }));

// Every look at every benchmark is a chance of a false alarm, so this risk is
// shared out among them all.
constexpr double kRiskOfAlarm = 0.05;

// That a benchmark which changed by the threshold is called the same, at any
// look. Only one end of an interval can make that mistake.
constexpr double kRiskOfSame = 0.01;

}  // namespace

std::string name_of(ChangeStatus status) {
  constexpr std::array kNames{
      "slower",        "faster",  "same",   "inconclusive",
      "added",         "removed", "failed", "changed_workload",
      "not_comparable"};
  return kNames.at(static_cast<std::size_t>(status));
}

ChangeStatus status_of(const timing::Ratio& ratio, double threshold) {
  return static_cast<ChangeStatus>(relation_of(ratio, threshold));
}

Decision Rule::decide(const timing::Samples& base,
                      const timing::Samples& head) const {
  using enum ChangeStatus;
  const timing::Ratio wide = timing::paired_ratio(
      base, head, kRiskOfAlarm / kLooksTaken / static_cast<double>(benchmarks));
  if (const ChangeStatus status = status_of(wide, threshold);
      status == kSlower || status == kFaster)
    return {wide, status};
  const timing::Ratio narrow =
      timing::paired_ratio(base, head, 2 * kRiskOfSame / kLooksTaken);
  if (status_of(narrow, threshold) == kSame) return {narrow, kSame};
  return {wide, kInconclusive};
}

timing::Contest Rule::contest(timing::Contender base,
                              timing::Contender head) const {
  const auto is_answered = [*this](const auto& of_base, const auto& of_head) {
    return of_base.size() >= kFirstLook &&
           decide(of_base, of_head).status != ChangeStatus::kInconclusive;
  };
  return {{std::move(base), std::move(head)}, {{0, 1, is_answered}}};
}

}  // namespace memolab::tracking
