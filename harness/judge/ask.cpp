#include "harness/judge/ask.hpp"

#include <fmt/format.h>

#include <climits>

#include <cstring>
#include "harness/base/encoding.hpp"
#include "harness/judge/submissions.hpp"

namespace memolab::judge {

measure::Replies<measure::TimedAnswer> ask(const Program& program,
                                           const measure::Task& task) {
  measure::Replies<measure::TimedAnswer> replies;
  process::Command command{
      .words = {}, .limits = task.limits, .on_tick = task.on_tick};
  for (const Input& input : task.inputs) command.input += request_line(input);
  Seconds spent{};
  command.on_line = [&](std::string_view line) {
    if (replies.values.size() == task.inputs.size()) return false;
    spent += replies.values
                 .emplace_back(measure::parse_answer(line, program.problem))
                 .time;
    return spent < task.budget;
  };
  replies.outcome = program.run(command, Build::kOptimised);
  if (replies.values.size() == task.inputs.size() ||
      replies.outcome.ending == process::Ending::kStopped)
    return replies;
  const std::optional<Finding> finding =
      program.finding_in(replies.outcome, Build::kOptimised);
  replies.failure = finding ? finding->failure
                            : process::failure_of(replies.outcome, task.limits);
  if (finding && !finding->returned.empty())
    replies.failure->cause = "it returns " + finding->returned;
  return replies;
}

void require_declared_types(const Problem& problem, const Input& input) {
  for (std::size_t i = 0; i < input.arguments.size(); ++i) {
    const Parameter& parameter = problem.parameters[i];
    if (parameter.values.most <= INT_MAX &&
        input.arguments[i].number > INT_MAX) {
      throw BadInput(fmt::format("a solution takes {} as an int, so up to {}",
                                 parameter.name, format_count(INT_MAX)));
    }
  }
}

std::vector<race::Lane> lanes_for(const Words& files, const Settings& settings,
                                  const Warn& warn) {
  const std::vector<Submission> submissions = find_submissions(files).found;
  if (submissions.empty() && !files.empty())
    throw BadInput("there is no solution in " + files.front());
  if (!submissions.empty()) check_isolation(settings, warn);
  require_tools(submissions);
  std::vector<race::Lane> lanes;
  const auto refuse = [&](const Rejected& rejected) {
    lanes.back().verdict = rejected.verdict;
    lanes.back().detail =
        printable(std::string(rejected.what())
                      .substr(0, std::strcspn(rejected.what(), "\n")));
  };
  for (const Submission& submission : submissions) {
    const fs::path& file = submission.file;
    const bool is_shared =
        std::count_if(submissions.begin(), submissions.end(), [&](auto& other) {
          return other.file.filename() == file.filename();
        }) > 1;
    const std::string name =
        printable((is_shared ? file : file.filename()).string());
    std::vector<Attempt> attempts;
    try {
      attempts = attempts_in(submission, settings);
    } catch (const Rejected& rejected) {
      lanes.push_back({.name = name});
      refuse(rejected);
    }
    for (const Attempt& attempt : attempts) {
      lanes.push_back({.name = attempts.size() > 1
                                   ? fmt::format("{}:{}", name, attempt.line)
                                   : name,
                       .language = submission.language->name});
      try {
        lanes.back().ask =
            [program = std::shared_ptr<const Program>(attempt.build())](
                const measure::Task& task) { return ask(*program, task); };
      } catch (const Rejected& rejected) {
        refuse(rejected);
      }
    }
  }
  return lanes;
}

}  // namespace memolab::judge
