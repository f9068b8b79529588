#include "harness/trace/trace.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/trace/repeats.hpp"

namespace memolab::trace {

std::string Trace::label(const Value& position) const {
  if (problem->label != nullptr) return problem->label(input, position);
  if (problem->takes_only_numbers() && problem->types.size() == 1 &&
      position.kind == Value::kNumber)
    return describe(*problem, {position.number, {position}});
  return abridged(position);
}

std::string Trace::value_text(const std::optional<Value>& value) const {
  if (!value) return "?";
  if (problem->value_text != nullptr) return problem->value_text(*value);
  const auto& words = problem->details.brief_outcomes;
  return words.empty() ? abridged(*value) : words.at(value->number != 0);
}

std::uint64_t Trace::steps_cut() const {
  if (counts.calls > 0) return counts.calls - calls.size();
  std::uint64_t drawn = 0;
  for (const Write& write : writes)
    drawn += std::max<std::uint64_t>(write.many, 1);
  return counts.states - std::min(drawn, counts.states);
}

Trace trace(const Solution& solution, const Input& input,
            std::int64_t most_steps, const process::Limits& limits) {
  const Problem& problem = solution.problem;
  require_size(problem, input.size, problem.details.sizes.traced, "trace");
  if (most_steps < 1 || most_steps > kMostSteps)
    throw BadInput("the steps must be from 1 to " + format_count(kMostSteps));
  solution.add_probes();
  const auto profile_at = [&](int line) {
    const auto replies =
        solutions::count(solution, {{input}, limits},
                         {static_cast<std::uint64_t>(most_steps), line});
    if (!replies.failure) return replies.values.front();
    throw CannotWork(
        fmt::format("{} did not finish: {}", solution.traits.label(),
                    replies.failure->cause),
        "a smaller input");
  };
  const solutions::Profile profile = profile_at(0);
  Trace trace{.problem = &problem,
              .traits = solution.traits,
              .input = input,
              .answer = profile.value,
              .counts = profile.counts,
              .calls = tree_of(profile.calls, most_steps),
              .writes = profile.writes};
  for (Call& call : trace.calls) {
    call.label = trace.label(call.position);
    call.value_text = trace.value_text(call.value);
  }
  // Without marks, the first run only finds the function to record.
  if (const int line = profile.recursive().line;
      line > 0 && trace.calls.empty())
    trace.calls = tree_by_arguments(profile_at(line), line, most_steps);
  return trace;
}

}  // namespace memolab::trace
