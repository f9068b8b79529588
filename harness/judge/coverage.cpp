#include "harness/judge/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab::judge {

std::int64_t Coverage::inputs_tried() const {
  const auto& range = plan.domain.swept;
  if (!range) return std::ssize(runner.tried());
  const auto is_beyond_the_sweep = [&](const Input& input) {
    const std::int64_t number = input.arguments[0].number;
    return number >= range->least + swept_up &&
           number <= range->most - swept_down;
  };
  return std::count_if(runner.tried().begin(), runner.tried().end(),
                       is_beyond_the_sweep) +
         std::min(range->most - range->least + 1, swept_up + swept_down);
}

std::optional<Input> Coverage::first_untried() const {
  if (const auto& range = plan.domain.swept) {
    for (std::int64_t number = range->least + swept_up;
         number <= range->most - swept_down; ++number) {
      Input input = input_from(runner.problem(), {to_value(number)});
      if (!runner.tried().contains(input)) return input;
    }
    return std::nullopt;
  }
  for (const Input& input : plan.wide) {
    if (!runner.tried().contains(input)) return input;
  }
  return std::nullopt;
}

std::string Coverage::kinds_tried() const {
  const auto tried_of = [&](const Inputs& inputs, const char* kind) {
    const auto count = std::count_if(
        inputs.begin(), inputs.end(),
        [&](auto& input) { return runner.tried().contains(input); });
    return fmt::format("{} of {} {}", format_count(count),
                       format_count(inputs.size()), kind);
  };
  return "There are too many inputs to try them all. It was tried on " +
         in_words({tried_of(plan.small.front(), "small ones"),
                   tried_of(plan.edges, "at the edges of the limits"),
                   tried_of(plan.hard, "hard ones"),
                   tried_of(plan.wide, "seeded ones of every size")}) +
         ". A few inputs count in two of these groups.";
}

}  // namespace memolab::judge
