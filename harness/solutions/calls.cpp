#include "harness/solutions/calls.hpp"

#include <fmt/format.h>

#include <map>

namespace memolab::solutions {
namespace {

Function function_from(wire::Reader& fields) {
  Function function{.line = static_cast<int>(fields.number())};
  for (std::string word : split(take(fields).text, ' ')) {
    if (word.starts_with('=')) function.copied.push_back(word.erase(0, 1));
    (function.name.empty() ? function.name
                           : function.parameters.emplace_back()) = word;
  }
  for (std::uint64_t* count :
       {&function.calls, &function.solved, &function.depth})
    *count = fields.number();
  return function;
}

// Builds one profile from its events.
class EventReader {
 public:
  explicit EventReader(Value::Kind scalar) : scalar_(scalar) {}

  bool read(std::string_view line) {
    wire::Reader fields(line);
    const std::string_view event = fields.field();
    std::vector<Call>& calls = profile_.calls;
    if (event == "call") {
      calls.push_back(
          {take(fields), open_, open_ < 0 ? 0 : calls[open_].depth + 1});
      open_ = static_cast<int>(calls.size()) - 1;
    } else if (event == "hit" && open_ >= 0) {
      calls[open_].hit = true;
    } else if (event == "result" && open_ >= 0) {
      calls[open_].value = take(fields, scalar_);
    } else if (event == "return" && open_ >= 0) {
      Call& call = calls[open_];
      call.calls = fields.number() - open_;
      if (!call.value && stored_.contains(call.position))
        call.value = stored_[call.position];
      open_ = call.parent;
    } else if (event == "read") {
      reads_.push_back(take(fields));
    } else if (event == "store") {
      const Write& write = profile_.writes.emplace_back(Write{
          take(fields), take(fields, scalar_), std::exchange(reads_, {})});
      stored_[write.position] = write.value;
      if (open_ >= 0) calls[open_].stored = true;
    } else if (event == "given") {
      const Value position = take(fields);
      profile_.given[position] = take(fields);
    } else if (event == "table") {
      profile_.table = take(fields).text;
      profile_.counts.states = fields.number();
    } else if (event == "many") {
      if (const std::uint64_t many = fields.number(); many > 0)
        profile_.writes.push_back({.many = many});
    } else if (event == "function") {
      profile_.functions.push_back(function_from(fields));
    } else if (event == "cache") {
      const auto cached = fields.number(), size = fields.number();
      const auto hits = fields.at_end() ? 0 : fields.number();
      for (Function& function : profile_.functions) {
        if (function.line != cached) continue;
        function.cache_size = size;
        function.cache_hits = hits;
      }
    } else if (event == "work") {
      profile_.steps = fields.number();
      profile_.counts.peak_bytes = fields.number();
      profile_.time = std::chrono::nanoseconds(fields.number());
    } else if (event == "unfolded") {
      profile_.log10_unfolded = fields.real();
    } else if (event == "allocated") {
      profile_.allocated_bytes = fields.number();
      if (!fields.at_end()) profile_.allocations = fields.number();
    } else {
      return false;
    }
    return true;
  }

  Profile ended_by(std::string_view answer) {
    wire::Reader fields(answer);
    profile_.value = take(fields, scalar_);
    measure::Counts& counts = profile_.counts;
    if (fields.at_end()) {
      counts.calls = profile_.recursive().calls;
      counts.memo_hits = profile_.recursive().cache_hits;
    }
    for (std::uint64_t* count :
         {&counts.calls, &counts.memo_hits, &counts.states, &counts.allocations,
          &counts.peak_bytes})
      *count += fields.number();
    if (profile_.steps == 0) profile_.steps = counts.calls + counts.states;
    return std::exchange(*this, EventReader(scalar_)).profile_;
  }

 private:
  Value::Kind scalar_;
  Profile profile_;
  int open_ = -1;  // The call under way.
  Values reads_;
  std::map<Value, Value> stored_;
};

}  // namespace

Function Profile::at_line(int line) const {
  Function found;
  for (const Function& function : functions) {
    if (function.line == line && function.calls >= found.calls)
      found = function;
  }
  return found;
}

Function Profile::recursive() const {
  Function found;
  for (const Function& function : functions) {
    if (function.depth > 1 && function.calls > found.calls) found = function;
  }
  return found;
}

measure::Replies<Profile> count(const Solution& solution,
                                measure::Questions questions,
                                const Recording& recording) {
  EventReader reader(solution.problem.answer_type.scalar);
  questions.on_line = [&](std::string_view line) { return !reader.read(line); };
  return measure::exchange<Profile>(
      questions,
      [&](process::Command command) {
        command.words = {"count",
                         fmt::format("--steps={}", recording.calls),
                         fmt::format("--line={}", recording.line),
                         fmt::format("--most={}", recording.most_steps),
                         fmt::format("--key={}", recording.key),
                         fmt::format("--weigh={:d}", recording.weighs),
                         fmt::format("--unfold={:d}", recording.unfolds)};
        if (recording.looks_inside) command.words.emplace_back("--inside=1");
        return solution.run(std::move(command), BuildKind::kProbed);
      },
      [&](std::string_view line) -> std::optional<Profile> {
        if (line == "cut") return std::nullopt;
        return reader.ended_by(line);
      });
}

std::vector<std::uint64_t> steps_on(const Solution& solution,
                                    const Inputs& inputs) {
  try {
    solution.add_probes();
  } catch (const Error&) {
    return std::vector<std::uint64_t>(inputs.size());
  }
  std::vector<std::uint64_t> steps;
  while (steps.size() < inputs.size()) {
    const auto counted = count(
        solution,
        {{inputs.begin() + std::ssize(steps), inputs.end()},
         with_allowance(
             process::judge_limits(solution.traits.allowances.time_limit))},
        {.most_steps = solution.traits.allowances.counted_steps});
    for (const Profile& profile : counted.values)
      steps.push_back(profile.steps);
    if (steps.size() < inputs.size()) steps.push_back(kTooManySteps);
  }
  return steps;
}

}  // namespace memolab::solutions
