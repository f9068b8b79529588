#include "harness/history/steps.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "harness/base/statistics.hpp"

namespace memolab::history {
namespace {

constexpr std::ptrdiff_t kLongestLook = 12;
constexpr double kDeviations = 5;

// Running sums of the series, after a median of three has removed outliers.
std::vector<double> smoothed_sums(const std::vector<double>& logs) {
  std::vector<double> sums{0};
  for (std::size_t i = 0; i < logs.size(); ++i) {
    const double* three =
        &logs[std::clamp<std::size_t>(i, 1, logs.size() - 2) - 1];
    sums.push_back(sums.back() + std::clamp(three[1],
                                            std::min(three[0], three[2]),
                                            std::max(three[0], three[2])));
  }
  return sums;
}

double error_of(std::ptrdiff_t before, std::ptrdiff_t after) {
  return std::sqrt(1 / static_cast<double>(before) +
                   1 / static_cast<double>(after));
}

}  // namespace

// Neighbours' differences measure the noise, and a step spoils only one.
double scatter_of(const std::vector<double>& seconds) {
  std::vector<double> gaps;
  for (std::size_t i = 1; i < seconds.size(); ++i)
    gaps.push_back(std::abs(std::log(seconds[i] / seconds[i - 1])));
  return 1.4826 * median(gaps) / std::numbers::sqrt2;
}

std::optional<Step> unconfirmed_step(std::vector<double> seconds) {
  const std::size_t count = seconds.size();
  if (count < 2) return std::nullopt;
  // The points that are added must be as noisy as the others.
  const double last = seconds.back(), noise = 1 + 2 * scatter_of(seconds);
  seconds.insert(seconds.end(), {last * noise, last});
  const std::vector<Step> steps = find_steps(seconds);
  if (steps.empty() || steps.back().at + kShortestLevel <= count)
    return std::nullopt;
  return steps.back();
}

std::vector<Step> find_steps(const std::vector<double>& seconds) {
  const std::ptrdiff_t count = std::ssize(seconds);
  if (count < 2 * kShortestLevel) return {};
  std::vector<double> logs(seconds.size());
  std::transform(seconds.begin(), seconds.end(), logs.begin(),
                 [](double time) { return std::log(time); });
  const double scatter = scatter_of(seconds);
  const auto is_step = [&](double jump, std::ptrdiff_t before,
                           std::ptrdiff_t after) {
    return std::abs(jump) >
           std::max(std::log1p(kSmallestStep),
                    kDeviations * scatter * error_of(before, after));
  };

  // Means find the place, since their difference peaks exactly at a step.
  const std::vector<double> sums = smoothed_sums(logs);
  std::multimap<double, std::ptrdiff_t, std::greater<>> candidates;
  for (std::ptrdiff_t at = 1; at < count; ++at) {
    const std::ptrdiff_t before = std::min(at, kLongestLook),
                         after = std::min(count - at, kLongestLook);
    const double jump =
        (sums[at + after] - sums[at]) / static_cast<double>(after) -
        (sums[at] - sums[at - before]) / static_cast<double>(before);
    if (is_step(jump, before, after))
      candidates.emplace(std::abs(jump) / error_of(before, after), at);
  }

  // Medians confirm it, looking no further than the steps already found.
  std::map<std::ptrdiff_t, double> ratios{{0, 1}, {count, 1}};
  for (const auto& [strength, at] : candidates) {
    const auto next = ratios.upper_bound(at);
    const std::ptrdiff_t before =
        std::min(at - std::prev(next)->first, kLongestLook);
    const std::ptrdiff_t after = std::min(next->first - at, kLongestLook);
    if (std::min(before, after) < kShortestLevel) continue;
    const auto here = logs.begin() + at;
    const double old_level = median({here - before, here});
    const double new_level = median({here, here + after});
    const auto is_new = [&](double value) {
      return std::abs(value - new_level) < std::abs(value - old_level);
    };
    if (is_step(new_level - old_level, before, after) && is_new(*here))
      ratios[at] = std::exp(new_level - old_level);
  }
  std::vector<Step> steps;
  for (const auto& [at, ratio] : ratios) {
    if (at > 0 && at < count)
      steps.push_back({static_cast<std::size_t>(at), ratio, scatter});
  }
  return steps;
}

}  // namespace memolab::history
