#include "harness/lesson/growth.hpp"

#include <fmt/format.h>

#include "harness/catalog/inputs.hpp"
#include "harness/cause/evidence.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"

namespace memolab::lesson {
namespace {

// A generated input may break a rule that only the folder's validator knows.
bool is_usable(const Problem& problem, const cause::Evidence& evidence) {
  Inputs inputs;
  for (const cause::Sample& sample : evidence.series)
    inputs.push_back(sample.input);
  return inputs.size() > 2 &&
         valid_among(problem, inputs).size() == inputs.size();
}

std::string growth_text(const cause::Growth& growth) {
  if (growth.time == cause::Class::kUnknown)
    return "Its steps follow no clear pattern.";
  return fmt::format("Its time grows {}. Here n is {}.",
                     growth.time == cause::Class::kExponential
                         ? "exponentially"
                         : "as " + name_of(growth.time),
                     growth.size);
}

}  // namespace

Growth growth_of(const Plan& plan) {
  const Problem& problem = *plan.problem;
  pages::Lines lines{.title = "Steps",
                     .quantity = pages::Quantity::kCount,
                     .x_title = "size of the input",
                     .x_is_log = true};
  Growth growth;
  Json classes = Json::array();
  for (const auto& step : plan.steps) {
    const Traits& traits = step->traits;
    const cause::Evidence evidence =
        cause::gather(*step, cause::try_to_add_probes(*step),
                      process::judge_limits(traits.allowances.time_limit));
    if (!is_usable(problem, evidence)) continue;
    if (step == plan.steps.front())
      growth.affordable = evidence.series.back().input;
    pages::Series series{
        traits.name, pages::colour_of(problem, traits.name), {}};
    for (const cause::Sample& sample : evidence.series) {
      series.points.push_back({.x = static_cast<double>(sample.input.size),
                               .y = static_cast<double>(sample.profile.steps),
                               .text = count_of(sample.profile.steps, "step")});
    }
    lines.series.push_back(series);
    classes.push_back(
        {{"name", traits.name}, {"text", growth_text(evidence.growth)}});
  }
  if (!classes.empty())
    growth.slide = {{"chart", line_chart(lines)}, {"classes", classes}};
  return growth;
}

}  // namespace memolab::lesson
