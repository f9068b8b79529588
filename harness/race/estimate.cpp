#include "harness/race/estimate.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

#include "harness/base/text.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/measure/growth.hpp"
#include "harness/measure/workers.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::race {

Inputs smaller_inputs(const Problem& problem, const Input& input) {
  if (problem.smaller != nullptr) return problem.smaller(input);
  Inputs inputs;
  for (std::int64_t size = 4;
       size < std::min<std::int64_t>(input.size, 1 << 20);
       size += size < 64 ? 2 : size / 2)
    inputs.push_back(input_of_size(problem, size));
  return inputs;
}

std::optional<double> estimate_log10_seconds(const Lane& lane,
                                             const Race& race) {
  measure::Questions questions{smaller_inputs(*race.problem, race.input),
                               race.limits, Seconds(0.25)};
  questions.limits.cpu = Seconds(0.6);
  return extend_times(*race.problem, questions.inputs,
                      solutions::ask(*lane.solution, questions).values,
                      race.input, lane.traits().explodes);
}

std::optional<double> extend_times(
    const Problem& problem, const Inputs& smaller,
    const std::vector<measure::TimedAnswer>& answers, const Input& input,
    bool explodes) {
  std::map<std::int64_t, std::vector<double>> times;
  for (std::size_t i = 0; i < answers.size(); ++i)
    times[smaller[i].size].push_back(answers[i].time.count());
  const auto fit_against = [&](auto scale) {
    std::vector<measure::Point> points;
    points.reserve(times.size());
    for (const auto& [size, seconds] : times) {
      points.push_back(
          {scale(size), std::reduce(seconds.begin(), seconds.end()) /
                            static_cast<double>(seconds.size())});
    }
    return measure::fit_growth(points);
  };
  const auto plain = [](std::int64_t size) {
    return static_cast<double>(size);
  };
  const auto growth = fit_against(plain);
  if (!growth) return std::nullopt;
  // Trying every order grows with n!, which is faster than exponential.
  const auto log_factorial = [](std::int64_t size) {
    return std::lgamma(size + 1);
  };
  const auto factorial = fit_against(log_factorial);
  if (explodes && problem.details.tries_every_order && factorial &&
      factorial->exponential && factorial->misfit < growth->misfit)
    return factorial->log10_cost(log_factorial(input.size));
  return growth->log10_cost(plain(input.size));
}

std::string estimate_text(double log10_seconds) {
  const double log10_years =
      log10_seconds - std::log10(Seconds(std::chrono::years(1)).count());
  // So far from what was measured, even the exponent would be a guess.
  if (log10_years > 6) return "a million years or more";
  // More than one digit would claim too much.
  const std::string exact = format_time(Seconds(std::pow(10, log10_seconds)));
  const std::size_t space = exact.find(' ');
  const double amount = std::stod(replace_all(exact.substr(0, space), ",", ""));
  const double step =
      std::pow(10, std::floor(std::log10(std::max(amount, 1.0))));
  return "about " +
         format_count(std::llround(std::round(amount / step) * step)) +
         exact.substr(space);
}

}  // namespace memolab::race
