#include "harness/trace/trace.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::trace {
namespace {

// Builds the tree from the events that worker/observer.hpp prints.
class Reader {
 public:
  explicit Reader(Trace& trace) : trace_(trace) {}

  // Whether the line was an event.
  bool read(std::string_view line) {
    const Problem& problem = *trace_.problem;
    wire::Reader fields(line);
    const std::string_view event = fields.field();
    const Value first = take(fields);
    const Value value = take(fields, problem.answer_type.scalar);
    if (event == "call") {
      trace_.calls.push_back(
          {first, open_, open_ < 0 ? 0 : trace_.calls[open_].depth + 1});
      open_ = static_cast<int>(trace_.calls.size()) - 1;
    } else if (event == "hit") {
      trace_.calls[open_].hit = true;
    } else if (event == "result") {
      trace_.calls[open_].value = value;
    } else if (event == "return") {
      close_call(first.number);
    } else if (event == "read") {
      reads_.push_back(first);
    } else if (event == "store") {
      trace_.writes.push_back({first, value, std::exchange(reads_, {})});
      stored_[first] = value;
      if (open_ >= 0) trace_.calls[open_].stored = true;
    } else if (event == "many") {
      trace_.writes.push_back({.many = from_value<std::uint64_t>(first)});
    } else {
      return false;
    }
    return true;
  }

 private:
  void close_call(std::uint64_t calls_so_far) {
    Call& call = trace_.calls[open_];
    call.calls = calls_so_far - open_;
    call.not_drawn = call.calls - 1 - drawn_below_[open_];
    if (!call.value && stored_.contains(call.position))
      call.value = stored_[call.position];
    open_ = call.parent;
    drawn_below_[open_] += call.calls;
  }

  Trace& trace_;
  int open_ = -1;
  Values reads_;
  std::map<int, std::uint64_t> drawn_below_;
  std::map<Value, Value> stored_;
};

}  // namespace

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
  if (totals.counts.calls > 0) return totals.counts.calls - calls.size();
  std::uint64_t drawn = 0;
  for (const Write& write : writes)
    drawn += std::max<std::uint64_t>(write.many, 1);
  return totals.counts.states - std::min(drawn, totals.counts.states);
}

Trace trace(const Solution& solution, const Input& input,
            std::int64_t most_steps, const process::Limits& limits) {
  const Problem& problem = solution.problem;
  require_size(problem, input.size, problem.details.sizes.traced, "trace");
  if (most_steps < 1 || most_steps > kMostSteps)
    throw BadInput("the steps must be from 1 to " + format_count(kMostSteps));
  if (solution.traits.call_pattern.empty())
    throw CannotWork(solution.traits.name + " marks no calls",
                     "memolab explain");

  Trace trace{&problem, solution.traits, input, {}, {}, {}};
  Reader reader(trace);
  const auto replies = solutions::count(
      solution,
      {.inputs = {input},
       .limits = limits,
       .on_line = [&](std::string_view line) { return !reader.read(line); }},
      {fmt::format("--steps={}", most_steps)});
  if (replies.failure) {
    throw CannotWork(
        fmt::format("{} did not finish: {}", solution.traits.label(),
                    replies.failure->cause),
        "a smaller input");
  }
  trace.totals = replies.values.front();
  for (Call& call : trace.calls) {
    call.label = trace.label(call.position);
    call.value_text = trace.value_text(call.value);
  }
  return trace;
}

}  // namespace memolab::trace
