#include "harness/trace/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/trace/repeats.hpp"

namespace memolab::trace {
namespace {

// A memo of the solution's own shows only in its calls, so its hits are known
// only if all of them are recorded.
void add_calls(Trace& trace, const solutions::Profile& profile, int line,
               std::size_t most_steps) {
  const Repeats repeats = repeats_in(profile, line);
  trace.key = repeats.key;
  trace.calls = tree_by_arguments(profile, line, profile.calls.size());
  if (trace.counts.memo_hits == 0) {
    trace.knows_hits =
        repeats.arguments_name_it && trace.calls.size() == trace.counts.calls;
    if (trace.knows_hits)
      trace.counts.memo_hits =
          std::count_if(trace.calls.begin(), trace.calls.end(),
                        [](const Call& call) { return call.hit; });
  }
  const Tree drawn = tree_of(profile.calls, most_steps);
  trace.calls.resize(drawn.size());
  for (std::size_t i = 0; i < drawn.size(); ++i)
    trace.calls[i].not_drawn = drawn[i].not_drawn;
}

}  // namespace

std::string Trace::label(const Value& position) const {
  if (!table.empty()) {
    std::string text = table;
    for (const Value& index :
         position.kind == Value::kList ? position.items : Values{position})
      text += "[" + (index.text.empty() ? as_typed(index) : index.text) + "]";
    return text;
  }
  if (problem->label != nullptr) return problem->label(input, position);
  if (problem->takes_only_numbers() && problem->types.size() == 1 &&
      position.kind == Value::kNumber)
    return describe(*problem, {position.number, {position}});
  return abridged(position);
}

std::string Trace::value_text(const std::optional<Value>& value) const {
  if (!value) return "?";
  if (!has_marks(traits)) return value->text;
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
  const bool is_marked = has_marks(solution.traits);
  const auto profile_at = [&](int line, std::int64_t steps) {
    const auto replies =
        solutions::count(solution, {{input}, limits},
                         {.calls = static_cast<std::uint64_t>(steps),
                          .line = line,
                          .looks_inside = !is_marked});
    if (!replies.failure) return replies.values.front();
    throw CannotWork(
        fmt::format("{} did not finish: {}", solution.traits.label(),
                    replies.failure->cause),
        "a smaller input");
  };
  const solutions::Profile profile = profile_at(0, most_steps);
  Trace trace{.problem = &problem,
              .traits = solution.traits,
              .input = input,
              .answer = profile.value,
              .counts = profile.counts,
              .calls = tree_of(profile.calls, most_steps),
              .writes = profile.writes,
              .table = profile.table,
              .given = profile.given};
  for (Call& call : trace.calls) {
    call.label = trace.label(call.position);
    call.value_text = trace.value_text(call.value);
  }
  // Without marks, the first run only finds the function to record.
  if (const int line = profile.recursive().line; line > 0 && !is_marked)
    add_calls(trace, profile_at(line, kMostSteps), line, most_steps);
  return trace;
}

}  // namespace memolab::trace
