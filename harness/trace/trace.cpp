#include "harness/trace/trace.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/measure/oracle.hpp"

namespace memolab::trace {
namespace {

// Builds the tree from the events that worker/observer.hpp prints.
class Reader {
 public:
  explicit Reader(Trace& trace) : trace_(trace) {}

  void read(const std::string& line) {
    const Problem& problem = trace_.solver.problem();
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
      trace_.totals = measure::parse_counted(line, problem);
    }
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
  const Problem& problem = solver.problem();
  if (problem.label != nullptr) return problem.label(input, position);
  if (problem.takes_only_numbers() && problem.types.size() == 1 &&
      position.kind == Value::kNumber)
    return describe(problem, {position.number, {position}});
  return abridged(position);
}

std::string Trace::value_text(const std::optional<Value>& value) const {
  const Problem& problem = solver.problem();
  if (!value) return "?";
  if (problem.value_text != nullptr) return problem.value_text(*value);
  const auto& words = problem.details.brief_outcomes;
  return words.empty() ? abridged(*value) : words.at(value->number != 0);
}

std::uint64_t Trace::steps_cut() const {
  if (totals.counts.calls > 0) return totals.counts.calls - calls.size();
  std::uint64_t drawn = 0;
  for (const Write& write : writes)
    drawn += std::max<std::uint64_t>(write.many, 1);
  return totals.counts.states - std::min(drawn, totals.counts.states);
}

Trace trace(const catalog::Solver& solver, const Input& input,
            std::int64_t most_steps, const process::Limits& limits) {
  const Problem& problem = solver.problem();
  require_size(problem, input.size, problem.details.sizes.traced, "trace");
  if (most_steps < 1 || most_steps > kMostSteps)
    throw BadInput("the steps must be from 1 to " + format_count(kMostSteps));
  measure::require_room(solver, input);

  process::Command command =
      measure::worker_command("count", {solver.id(), {input}, limits});
  command.words.push_back(fmt::format("--steps={}", most_steps));
  const process::Outcome outcome = process::run(command);
  if (!outcome.succeeded()) {
    throw CannotWork(fmt::format("{} did not finish: {}", solver.label(),
                                 process::failure_of(outcome, limits).cause),
                     "a smaller input");
  }
  Trace trace{solver, input, {}, {}, {}};
  Reader reader(trace);
  for (const std::string& line : lines_of(outcome.out)) reader.read(line);
  for (Call& call : trace.calls) {
    call.label = trace.label(call.position);
    call.value_text = trace.value_text(call.value);
  }
  return trace;
}

}  // namespace memolab::trace
