// The one loop that sends inputs to a child process and reads its replies.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "harness/input/value.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::measure {

// Inputs for one process, in order.
struct Questions {
  Inputs inputs;
  process::Limits limits{};            // For each input.
  Seconds budget = process::kForever;  // No new input is answered after this,
  std::size_t at_least = 0;            // once so many have been.
  bool waits_for_the_end = false;      // To have all that it prints.

  // Returning false stops the process.
  std::function<bool(const process::Outcome&)> on_tick{};
  // Sees each line first, and returns whether it is a reply, not an event.
  std::function<bool(std::string_view line)> on_line{};
};

// The values are for the first inputs; a failure is about the one after them.
template <class Reply>
struct Replies {
  std::vector<Reply> values;
  std::optional<process::Failure> failure;
  process::Outcome outcome;
  Seconds spent{};

  bool ran_out() const {
    return failure && process::ran_out(*failure, outcome);
  }
};

// `run` takes a command without words, and runs it. `parse` makes a reply of a
// line, or else stops the process by returning none.
template <class Reply>
Replies<Reply> exchange(
    const Questions& questions,
    const std::function<process::Outcome(process::Command)>& run,
    const std::function<std::optional<Reply>(std::string_view)>& parse) {
  Replies<Reply> replies;
  std::vector<Reply>& values = replies.values;
  const std::size_t count = questions.inputs.size();
  if (count == 0) return replies;
  process::Command command{.words = {}, .limits = questions.limits};
  for (const Input& input : questions.inputs)
    command.input += request_line(input);
  command.on_tick = [&](const process::Outcome& so_far) {
    replies.spent = so_far.time_taken();
    return !questions.on_tick || questions.on_tick(so_far);
  };
  Seconds start_up{};
  command.on_line = [&](std::string_view line) {
    if (values.size() == count) return false;
    if (questions.on_line && !questions.on_line(line)) return true;
    const std::optional<Reply> reply = parse(line);
    if (!reply) return false;
    // A runtime's start, or a table that is filled before the first call, must
    // not use up the budget.
    if constexpr (requires { reply->time; }) {
      if (values.empty())
        start_up =
            std::clamp(replies.spent - reply->time, {}, questions.budget);
    }
    values.push_back(*reply);
    if (values.size() == count) return questions.waits_for_the_end;
    return values.size() < questions.at_least ||
           replies.spent - start_up < questions.budget;
  };
  replies.outcome = run(command);
  if (values.size() < count &&
      replies.outcome.ending != process::Ending::kStopped)
    replies.failure = process::failure_of(replies.outcome, questions.limits);
  return replies;
}

}  // namespace memolab::measure
