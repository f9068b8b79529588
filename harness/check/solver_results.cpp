#include "harness/check/solver_results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/check/jobs.hpp"
#include "harness/check/saved_jobs.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::check {
namespace {

template <class Reply>
void note_failure(const Job& job, const measure::Replies<Reply>& replies) {
  if (!replies.failure) return;
  SolverResults& results = *job.results;
  const Input input = job.questions.inputs.at(replies.values.size());
  if (!replies.ran_out()) {
    results.faults[input] = "no answer: " + replies.failure->cause;
  } else if (job.questions.budget == process::kForever) {
    results.skipped.push_back(fmt::format(
        "{} and what follows it: {}", abridged(input), replies.failure->cause));
  }
}

// A line a reply: its answer, and then any counts. A job that fails is not
// saved, so it fails afresh.
std::string run_job(Job& job, const SavedJobs& saved, std::mutex& mutex) {
  std::string lines;
  const Solution& solution = *job.results->solution;
  const auto has_failed = [&](const auto& replies) {
    for (const auto& reply : replies.values) {
      put(reply.value, lines);
      if constexpr (requires { reply.counts; })
        lines += fmt::format("{} {} {}", reply.counts.calls,
                             reply.counts.memo_hits, reply.counts.states);
      lines += '\n';
    }
    const std::lock_guard lock(mutex);
    note_failure(job, replies);
    return replies.failure.has_value();
  };
  if (job.question == Question::kRecurrence) {
    const Inputs& ends = job.questions.inputs;
    const process::Outcome outcome = solution.run(
        {.words = {"recurrence"},
         .input = request_line(ends.front()) + request_line(ends.back()),
         .limits = job.questions.limits},
        BuildKind::kOptimised);
    if (!outcome.succeeded())
      throw CannotWork(solution.traits.name + " failed on its recurrence");
    lines = outcome.out;
  } else if (job.question == Question::kAnswers
                 ? has_failed(solutions::ask(solution, job.questions))
                 : has_failed(solutions::count(solution, job.questions))) {
    return lines;
  }
  saved.save(job, lines);
  return lines;
}

void note_replies(const Job& job, const std::string& replies) {
  SolverResults& results = *job.results;
  const Problem& problem = results.solution->problem;
  auto input = job.questions.inputs.begin();
  for (const std::string& line : lines_of(replies)) {
    if (input == job.questions.inputs.end()) break;
    wire::Reader fields(line);
    const Value value = take(fields, problem.answer_type.scalar);
    const auto count = [&] { return from_value<std::uint64_t>(take(fields)); };
    if (job.question == Question::kCounts) {
      results.counted[*input] = {value, {count(), count(), count()}};
    } else if (job.question == Question::kAnswers) {
      if (results.answers.emplace(*input, value).first->second != value)
        results.faults[*input] = "two answers, in two runs";
    } else if (const std::int64_t broken_at = value.number; broken_at != 0) {
      results.proven_up_to = std::min(results.proven_up_to, broken_at - 1);
      results.faults[input_of_size(problem, broken_at)] =
          "not what the recurrence gives";
    }
    ++input;
  }
}

}  // namespace

Gathered gather(const Solutions& solutions, const Options& options,
                const Progress& progress) {
  Gathered gathered;
  for (const auto& solution : solutions) gathered.solvers.push_back({solution});
  std::vector<Job> jobs = jobs_for(gathered.solvers, options);
  const SavedJobs saved(options.full);
  std::vector<Job*> to_do;
  for (Job& job : jobs) {
    const std::string replies = saved.replies_to(job);
    note_replies(job, replies);
    if (replies.empty()) to_do.push_back(&job);
  }
  const auto all = static_cast<double>(jobs.size()),
             left = static_cast<double>(to_do.size());
  gathered.share_resumed = 1 - left / all;

  std::mutex mutex;
  std::atomic<int> finished = 0;
  const auto began = std::chrono::steady_clock::now();
  parallel_for(to_do.size(), [&](std::size_t i) {
    Job& job = *to_do[i];
    job.questions.on_tick = [&](const process::Outcome& /*so_far*/) {
      const std::string time_left =
          options.full
              ? view::time_left(finished / left,
                                std::chrono::steady_clock::now() - began) +
                    ": "
              : "checking ";
      progress(gathered.share_resumed + finished / all, time_left + job.name());
      return true;
    };
    const std::string replies = run_job(job, saved, mutex);
    const std::lock_guard lock(mutex);
    note_replies(job, replies);
    ++finished;
  });
  for (const Job& job : jobs) saved.forget(job);
  return gathered;
}

}  // namespace memolab::check
