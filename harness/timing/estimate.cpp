#include "harness/timing/estimate.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

#include "harness/catalog/inputs.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/calls.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/timing/growth.hpp"

namespace memolab::timing {
namespace {

// A shared machine runs at half its speed for seconds at a time, and the run
// may meet another speed than the measurements did.
constexpr double kLog10OfMood = 0.35;

// Less than this is mostly the cost of starting.
constexpr Seconds kMeasurable{2e-4};

// What the problem's memo does on each input that it finishes.
std::vector<solutions::Profile> memo_on(const Problem& problem,
                                        const Inputs& inputs, bool unfolds) {
  const auto memo = solutions::in_role(problem, "memo");
  if (memo == nullptr) return {};
  measure::Questions questions{inputs, process::judge_limits(Seconds(5), kGiB)};
  questions.limits.stack = 256 * kMiB;
  return solutions::count(*memo, questions, {.unfolds = unfolds}).values;
}

// Most slow solutions make the calls of the problem's memo, or those that it
// would make if it forgot everything. Both can be counted exactly, on an input
// of any size that the memo can take. If the time keeps in step with either,
// only the time of one call is left to be estimated.
std::optional<Estimate> by_calls(const Problem& problem, const Inputs& inputs,
                                 const std::vector<double>& seconds,
                                 const Input& input) {
  // The calls must vary this much to show anything, and the time of one by far
  // less.
  constexpr double kLeastSpan = 10, kMostDrift = 0.25;
  const auto profiles = memo_on(problem, inputs, true);
  if (profiles.size() < inputs.size()) return std::nullopt;
  for (const bool unfolds : {true, false}) {
    const auto calls_in = [&](const solutions::Profile& profile) {
      return unfolds ? profile.log10_unfolded
                     : std::log10(std::max<double>(profile.counts.calls, 1));
    };
    std::multimap<double, double> by_count;  // The time of a call; logarithms.
    for (std::size_t i = 0; i < inputs.size(); ++i)
      by_count.emplace(calls_in(profiles[i]),
                       std::log10(seconds[i]) - calls_in(profiles[i]));
    const auto [fewest, early] = *by_count.begin();
    const auto [most, late] = *by_count.rbegin();
    if (most - fewest < std::log10(kLeastSpan) ||
        std::abs(late - early) > kMostDrift * (most - fewest))
      continue;
    const auto whole = memo_on(problem, {input}, unfolds);
    if (whole.empty()) break;
    const double middle = calls_in(whole.front()) + late;
    // A call costs more on a larger input: most of all when a memo outgrows the
    // cache.
    return Estimate{middle - kLog10OfMood,
                    middle + kLog10OfMood + (unfolds ? 0.15 : 0.4)};
  }
  return std::nullopt;
}

std::optional<Estimate> by_growth(const Problem& problem, const Inputs& inputs,
                                  const std::vector<double>& seconds,
                                  const Input& input) {
  // The doubt grows with how far beyond the measurements the answer lies.
  constexpr double kDoubtPerDecade = 0.25;
  std::map<std::int64_t, double> longest;
  for (std::size_t i = 0; i < inputs.size(); ++i)
    longest[inputs[i].size] = std::max(longest[inputs[i].size], seconds[i]);
  const auto extended = [&](auto scale) -> std::optional<double> {
    std::vector<Point> points;
    points.reserve(longest.size());
    for (const auto& [size, cost] : longest)
      points.push_back({scale(static_cast<double>(size)), cost});
    const std::optional<Growth> growth = fit_growth(points);
    if (!growth) return std::nullopt;
    return growth->log10_cost(scale(static_cast<double>(input.size)));
  };
  const std::optional<double> plain = extended(std::identity());
  if (!plain) return std::nullopt;
  // Trying every order grows with n!, which is faster than exponential.
  const double steep =
      problem.details.tries_every_order
          ? extended([](double n) { return std::lgamma(n + 1); }).value_or(0)
          : *plain;
  const double doubt =
      kLog10OfMood +
      kDoubtPerDecade *
          std::max(*plain - std::log10(longest.rbegin()->second), 0.0);
  return Estimate{*plain - doubt, std::max(*plain, steep) + doubt};
}

// To one digit, up or down. More would claim too much.
std::pair<std::string, std::string> amount_and_unit(double log10_seconds,
                                                    double (*round)(double)) {
  const Words parts =
      split(format_time(Seconds(std::pow(10, log10_seconds))), ' ');
  const double amount = std::stod(replace_all(parts[0], ",", ""));
  const double step =
      std::pow(10, std::floor(std::log10(std::max(amount, 1.0))));
  return {format_count(std::llround(round(amount / step) * step)), parts[1]};
}

}  // namespace

Inputs smaller_inputs(const Problem& problem, const Input& input) {
  if (problem.smaller != nullptr) return problem.smaller(input);
  const auto of_size = [&](std::int64_t size) -> std::optional<Input> {
    if (!problem.inferred) return input_of_size(problem, size);
    return problem.inferred->shapes.empty() ? std::nullopt
                                            : problem.inferred->shapes[0](size);
  };
  Inputs inputs;
  for (std::int64_t size = 4;
       size < std::min<std::int64_t>(input.size, 1 << 20);
       size += size < 64 ? 2 : size / 2) {
    if (auto smaller = of_size(size)) inputs.push_back(std::move(*smaller));
  }
  return inputs;
}

std::optional<Estimate> estimate_from(
    const Problem& problem, const Inputs& smaller,
    const std::vector<measure::TimedAnswer>& answers, const Input& input) {
  Inputs inputs;
  std::vector<double> seconds;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].time < kMeasurable) continue;
    inputs.push_back(smaller[i]);
    seconds.push_back(answers[i].time.count());
  }
  if (inputs.empty()) return std::nullopt;
  const auto counted = by_calls(problem, inputs, seconds, input);
  return counted ? counted : by_growth(problem, inputs, seconds, input);
}

std::optional<Estimate> estimate_for(const Solution& solution,
                                     const Input& input, process::Limits limits,
                                     Seconds spent) {
  limits.cpu = Seconds(0.6);
  const Inputs smaller = smaller_inputs(solution.problem, input);
  std::optional<Estimate> estimate = estimate_from(
      solution.problem, smaller,
      solutions::ask(solution, {smaller, limits, Seconds(0.25)}).values, input);
  // The run itself has shown that it needs at least as long as it was given.
  const double known = std::log10(spent.count());
  if (!estimate || estimate->high < known) return std::nullopt;
  estimate->low = std::max(estimate->low, known);
  estimate->high = std::max(estimate->high, known + kLog10OfMood);
  return estimate;
}

std::string estimate_text(const Estimate& estimate) {
  const double ages =
      std::log10(Seconds(std::chrono::years(1'000'000)).count());
  if (estimate.low > ages) return "a million years or more";
  const auto [least, unit] = amount_and_unit(estimate.low, std::floor);
  if (estimate.high > ages) return fmt::format("{} {} or more", least, unit);
  const auto [most, last_unit] = amount_and_unit(estimate.high, std::ceil);
  return fmt::format("{}{} to {} {}", least,
                     unit == last_unit ? "" : " " + unit, most, last_unit);
}

}  // namespace memolab::timing
