#include "harness/measure/workers.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"

namespace memolab::measure {
namespace {

template <class Reply>
Replies<Reply> collect(const std::string& action, const Task& task,
                       Reply (*parse)(std::string_view, const Problem&)) {
  Replies<Reply> replies = exchange<Reply>(
      {task.inputs, task.limits, task.budget},
      [&](process::Command command) {
        command.words = worker_command(action, task).words;
        command.ignores_settings = true;
        return process::run(command);
      },
      [&](std::string_view line) { return parse(line, task.problem()); });
  if (const auto error = worker_error(replies.outcome);
      error && replies.failure)
    replies.failure = error;
  return replies;
}

}  // namespace

std::optional<process::Failure> worker_error(const process::Outcome& outcome) {
  constexpr std::string_view kPrefix = "error: ";
  if (outcome.ending != process::Ending::kExited ||
      !outcome.err.starts_with(kPrefix))
    return std::nullopt;
  return {{process::Verdict::kRE,
           lines_of(outcome.err).front().substr(kPrefix.size())}};
}

process::Command worker_command(const std::string& action, const Task& task) {
  const fs::path worker = action == "count" ? task.build.counter(task.solver)
                                            : task.build.timer(task.solver);
  process::Command command{
      .words = {worker, action, task.solver,
                fmt::format("--threads={:d}", task.one_thread),
                fmt::format("--reserve={}", task.reserve)},
      .limits = task.limits,
      .ignores_settings = true};
  for (const Input& input : task.inputs) command.input += request_line(input);
  return command;
}

TimedAnswer parse_answer(std::string_view line, const Problem& problem) {
  wire::Reader reader(line);
  return {.value = take(reader, problem.answer_type.scalar),
          .time = Seconds(reader.seconds()),
          .peak = static_cast<Bytes>(reader.number()),
          .witness = take_rest(reader)};
}

Counted parse_counted(std::string_view line, const Problem& problem) {
  wire::Reader reader(line);
  const auto count = [&] {
    return static_cast<std::uint64_t>(reader.number());
  };
  return {take(reader, problem.answer_type.scalar),
          {count(), count(), count(), count(), count()}};
}

Replies<TimedAnswer> answer(const Task& task) {
  return collect("answer", task, parse_answer);
}

Replies<TimedAnswer> answer_with_witness(const Task& task) {
  return collect("moves", task, parse_answer);
}

Replies<Counted> count(const Task& task) {
  return collect("count", task, parse_counted);
}

Replies<Timing> time(const Task& task, std::uint32_t checksum,
                     const Pace& pace) {
  process::Command command = worker_command("time", task);
  command.words.insert(command.words.end(),
                       {fmt::format("--checksum={}", checksum),
                        fmt::format("--iterations={}", pace.iterations),
                        fmt::format("--seconds={}", pace.at_least.count()),
                        // Calibration warms the caches; a fixed count must too.
                        fmt::format("--warm={:d}", pace.iterations > 1)});
  command.one_core = pace.one_core;
  Replies<Timing> replies;
  replies.outcome = process::run(command);
  if (!replies.outcome.succeeded()) {
    replies.failure =
        worker_error(replies.outcome)
            .value_or(process::failure_of(replies.outcome, task.limits));
    return replies;
  }
  // Google Benchmark exits with 0 when a benchmark fails or none is run.
  Json row = replies.outcome.out.empty()
                 ? Json()
                 : parse_json(replies.outcome.out)["benchmarks"][0];
  if (row["time_unit"] != "ns" || row["cpu_time"] <= 0) {
    replies.failure = {process::Verdict::kRE,
                       "Google Benchmark reported no time"};
    return replies;
  }
  using Nanoseconds = std::chrono::duration<double, std::nano>;
  replies.values.push_back({Nanoseconds(row["cpu_time"].get<double>()),
                            Nanoseconds(row["real_time"].get<double>()),
                            row["iterations"].get<std::int64_t>(),
                            replies.outcome.out});
  return replies;
}

}  // namespace memolab::measure
