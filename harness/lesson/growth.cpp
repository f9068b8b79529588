#include "harness/lesson/growth.hpp"

#include <map>

#include "harness/catalog/inputs.hpp"
#include "harness/cause/evidence.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"

namespace memolab::lesson {
namespace {

struct GrowingInputs {
  std::string size{};  // What n is.
  Inputs inputs{};
};

// Of the shape that costs it most. Arguments stop growing at their limits, one
// after another, so this is the longest stretch in which n means one thing.
GrowingInputs growing_inputs(const Solution& solution,
                             const process::Limits& limits) {
  const Problem& problem = solution.problem;
  cause::Series surveyed(solution, limits);
  surveyed.survey();
  if (surveyed.costliest().empty()) return {};
  const std::size_t shape = surveyed.costliest().front();
  // A fresh one does not stop where this solution gets too slow.
  const Inputs all = cause::Series(solution, limits).inputs_of(shape);
  std::map<std::string, Inputs> stretches;
  for (const Input& input : valid_among(problem, all))
    stretches[problem.inferred->what_grows(shape, input.size)].push_back(input);
  GrowingInputs longest;
  for (const auto& [size, inputs] : stretches) {
    if (inputs.size() > longest.inputs.size()) longest = {size, inputs};
  }
  return longest;
}

// Until they are too many to count.
cause::Points steps_on(const Solution& solution, Inputs inputs,
                       const process::Limits& limits) {
  // Twice, since a runtime's first call does more.
  inputs.insert(inputs.begin(), Input(inputs.front()));
  const auto profiles =
      cause::probe(solution, inputs, limits, Seconds(5),
                   {.most_steps = solution.traits.allowances.counted_steps})
          .values;
  cause::Points points;
  for (std::size_t i = 1; i < profiles.size(); ++i)
    points.push_back({static_cast<double>(inputs[i].size),
                      static_cast<double>(profiles[i].steps)});
  return points;
}

std::string growth_text(cause::Class growth) {
  if (growth == cause::Class::kUnknown)
    return "Its steps follow no clear pattern.";
  if (growth == cause::Class::kConstant) return "Its steps do not grow.";
  return growth == cause::Class::kExponential
             ? "Its steps grow exponentially."
             : "Its steps grow as " + name_of(growth) + ".";
}

}  // namespace

Growth growth_of(const Plan& plan) {
  constexpr std::size_t kFewestPoints = 3;
  Solutions steps = plan.steps;
  std::erase_if(steps, [](const auto& step) {
    return !cause::try_to_add_probes(*step).empty();
  });
  if (steps.empty()) return {};
  const process::Limits limits =
      process::judge_limits(steps.front()->traits.allowances.time_limit);
  const GrowingInputs growing = growing_inputs(*steps.front(), limits);
  if (growing.inputs.size() < kFewestPoints) return {};
  pages::Lines lines{.title = "Steps",
                     .quantity = pages::Quantity::kCount,
                     .x_title = "n",
                     .x_is_log = true};
  Growth growth;
  Json classes = Json::array();
  for (const auto& step : steps) {
    const std::string& name = step->traits.name;
    const cause::Points points = steps_on(*step, growing.inputs, limits);
    if (points.size() < kFewestPoints) continue;
    if (step == plan.steps.front())
      growth.affordable = growing.inputs[points.size() - 1];
    pages::Series series{name, pages::colour_of(*plan.problem, name), {}};
    for (const auto& [size, count] : points)
      series.points.push_back(
          {.x = size,
           .y = count,
           .text = format_quantity(lines.quantity, count) + " steps"});
    lines.series.push_back(series);
    classes.push_back(
        {{"name", name}, {"text", growth_text(cause::class_of_steps(points))}});
  }
  if (!classes.empty())
    growth.slide = {{"chart", line_chart(lines)},
                    {"size", growing.size},
                    {"classes", classes}};
  return growth;
}

}  // namespace memolab::lesson
