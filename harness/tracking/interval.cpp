#include "harness/tracking/interval.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <boost/math/distributions/normal.hpp>

#include "harness/base/statistics.hpp"

namespace memolab::tracking {
namespace {

// Past this many pairs the exact table is slow to make, and the normal curve is
// as good. Its tails are a little heavier, so it errs towards a wider interval.
constexpr std::size_t kMostExact = 120;

// How many of the pairwise means lie outside the interval, at each end; -1 if
// so few pairs can't give one.
std::ptrdiff_t means_outside(std::size_t pairs, double risk) {
  if (pairs > kMostExact) {
    const auto n = static_cast<double>(pairs);
    const boost::math::normal sum_of_ranks(
        n * (n + 1) / 4, std::sqrt(n * (n + 1) * (2 * n + 1) / 24));
    return static_cast<std::ptrdiff_t>(quantile(sum_of_ranks, risk / 2) - 0.5);
  }
  static thread_local std::map<std::size_t, std::vector<double>> known;
  // The chance of each sum of ranks, if every sign is a toss of a coin.
  std::vector<double>& chance = known[pairs];
  if (chance.empty()) {
    chance.resize(pairs * (pairs + 1) / 4 + 1);
    chance[0] = std::exp2(-static_cast<double>(pairs));
    for (std::size_t rank = 1; rank <= pairs; ++rank) {
      for (std::size_t sum = chance.size() - 1; sum >= rank; --sum)
        chance[sum] += chance[sum - rank];
    }
  }
  std::ptrdiff_t outside = -1;
  for (double tail = chance[0]; tail <= risk / 2;
       tail += chance.at(outside + 1))
    ++outside;
  return outside;
}

// Of the means of every two sorted values, each with itself too, the one with
// `rank` below it. There are too many to list, so it is found by bisection.
double pairwise_mean(const std::vector<double>& sorted, std::ptrdiff_t rank) {
  double low = sorted.front(), high = sorted.back();
  while (high - low > 1e-13) {
    const double middle = (low + high) / 2;
    std::ptrdiff_t at_most = 0;
    for (auto left = sorted.begin(), end = sorted.end(); left < end; ++left) {
      while (left<end&& * left + end[-1]> 2 * middle) --end;
      at_most += end - left;
    }
    (at_most > rank ? high : low) = middle;
  }
  return high;
}

}  // namespace

Estimate paired_estimate(const std::vector<double>& base,
                         const std::vector<double>& head, double risk) {
  std::vector<double> logs;
  for (std::size_t i = 0; i < base.size(); ++i)
    logs.push_back(std::log(head[i] / base[i]));
  std::sort(logs.begin(), logs.end());
  const std::ptrdiff_t last = std::ssize(logs) * (std::ssize(logs) + 1) / 2 - 1;
  const double ratio = std::exp(
      (pairwise_mean(logs, last / 2) + pairwise_mean(logs, last - last / 2)) /
      2);
  const std::ptrdiff_t outside = means_outside(base.size(), risk);
  if (outside < 0) return {ratio};
  return {ratio, std::exp(pairwise_mean(logs, outside)),
          std::exp(pairwise_mean(logs, last - outside))};
}

Estimate unpaired_estimate(const std::vector<double>& base,
                           const std::vector<double>& head) {
  const double ratio = median(head) / median(base);
  if (std::min(base.size(), head.size()) < 3) return {ratio};
  const auto [base_least, base_most] =
      std::minmax_element(base.begin(), base.end());
  const auto [head_least, head_most] =
      std::minmax_element(head.begin(), head.end());
  return {ratio, *head_least / *base_most / (1 + kDrift),
          *head_most / *base_least * (1 + kDrift)};
}

std::string name_of(ChangeStatus status) {
  constexpr std::array kNames{
      "slower",        "faster",  "same",   "inconclusive",
      "added",         "removed", "failed", "changed_workload",
      "not_comparable"};
  return kNames.at(static_cast<std::size_t>(status));
}

ChangeStatus status_of(const Estimate& estimate, double threshold) {
  const double whole = 1 + threshold;
  const double half = 1 + threshold / 2;
  if (estimate.ratio > whole && estimate.low > half)
    return ChangeStatus::kSlower;
  if (estimate.ratio < 1 / whole && estimate.high < 1 / half)
    return ChangeStatus::kFaster;
  if (estimate.low > 1 / whole && estimate.high < whole)
    return ChangeStatus::kSame;
  return ChangeStatus::kInconclusive;
}

}  // namespace memolab::tracking
