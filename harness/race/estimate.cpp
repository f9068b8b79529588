#include "harness/race/estimate.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

#include "harness/base/text.hpp"
#include "harness/measure/growth.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::race {
namespace {

// Steps of two in n, and of four stones, keep who wins the same; cost depends
// on that as much as on size.
std::vector<Input> smaller_inputs(Game game, Input input) {
  std::vector<Input> inputs;
  if (game == Game::kCanIWin) {
    for (std::int64_t n = 4 + input.size % 2;
         n < std::min<std::int64_t>(input.size, 40); n += 2) {
      // Neighbouring totals can differ tenfold in cost, so three are averaged.
      const std::int64_t total =
          input.total * n * (n + 1) / (input.size * (input.size + 1));
      for (const int offset : {0, 1, 2}) inputs.push_back({n, total + offset});
    }
    return inputs;
  }
  for (std::int64_t base = 8;
       base < input.size - 4 && base < std::int64_t{1} << 40;
       base = base < 64 ? base + 4 : 2 * base) {
    inputs.push_back({base + input.size % 4});
  }
  return inputs;
}

}  // namespace

std::optional<double> estimate_log10_seconds(const catalog::Solver& solver,
                                             Input input,
                                             const process::Limits& limits) {
  measure::Task task{solver.id(), smaller_inputs(solver.game(), input), limits,
                     Seconds(0.25)};
  task.limits.cpu = Seconds(0.6);
  const auto replies = measure::answer(task);
  // Without a memo Can I Win grows with n!, which is faster than exponential.
  const auto scale = [&](std::int64_t size) {
    const bool factorial =
        solver.game() == Game::kCanIWin && solver.variant->explodes;
    return factorial ? std::lgamma(size + 1) : static_cast<double>(size);
  };
  std::map<std::int64_t, std::vector<double>> times;
  for (std::size_t i = 0; i < replies.values.size(); ++i) {
    times[task.inputs[i].size].push_back(replies.values[i].time.count());
  }
  std::vector<measure::Point> points;
  points.reserve(times.size());
  for (const auto& [size, seconds] : times) {
    points.push_back({scale(size), std::reduce(seconds.begin(), seconds.end()) /
                                       static_cast<double>(seconds.size())});
  }
  const auto growth = measure::fit_growth(solver.game(), points);
  if (!growth) return std::nullopt;
  return growth->log10_cost(scale(input.size));
}

std::string estimate_text(double log10_seconds) {
  const double log10_years =
      log10_seconds - std::log10(Seconds(std::chrono::years(1)).count());
  if (log10_years > 6) return fmt::format("10^{:.0f} years", log10_years);
  // More than one digit would claim too much.
  const std::string exact = format_time(Seconds(std::pow(10, log10_seconds)));
  const std::size_t space = exact.find(' ');
  const double amount = std::stod(replace_all(exact.substr(0, space), ",", ""));
  const double step =
      std::pow(10, std::floor(std::log10(std::max(amount, 1.0))));
  return format_count(std::llround(std::round(amount / step) * step)) +
         exact.substr(space);
}

}  // namespace memolab::race
