#include "harness/check/solver_results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "harness/base/parallel.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/catalog/roles.hpp"
#include "harness/check/jobs.hpp"
#include "harness/check/saved_jobs.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::check {
namespace {

// One variant is checked against the fastest, and that one against a memo.
bool takes_part(const catalog::Solver& solver, const catalog::Variant* only) {
  if (only == nullptr || solver.variant == only) return true;
  const Problem& problem = solver.problem();
  catalog::Solver other = catalog::fastest(problem);
  if (other.variant == only)
    other = catalog::roles_in(problem).memo.value_or(
        catalog::ladder(problem).front());
  return solver.id() == other.id();
}

template <class Reply>
void note_failure(const Job& job, const measure::Replies<Reply>& replies) {
  if (!replies.failure) return;
  SolverResults& results = *job.results;
  const Input input = job.task.inputs.at(replies.values.size());
  if (!replies.ran_out()) {
    results.faults[input] = "no answer: " + replies.failure->cause;
  } else if (job.task.budget == process::kForever) {
    results.skipped.push_back(fmt::format(
        "{} and what follows it: {}", abridged(input), replies.failure->cause));
  }
}

// The worker's lines. A job that fails is not saved, so it fails afresh.
std::string run_job(Job& job, const SavedJobs& saved, std::mutex& mutex) {
  std::string lines;
  job.task.on_reply = [&](std::string_view line) {
    lines.append(line) += '\n';
  };
  const auto has_failed = [&](const auto& replies) {
    const std::lock_guard lock(mutex);
    note_failure(job, replies);
    return replies.failure.has_value();
  };
  if (job.question == Question::kRecurrence) {
    lines = process::output_of(measure::worker_command("recurrence", job.task));
  } else if (job.question == Question::kAnswers
                 ? has_failed(measure::answer(job.task))
                 : has_failed(measure::count(job.task))) {
    return lines;
  }
  saved.save(job, lines);
  return lines;
}

void note_replies(const Job& job, const std::string& replies) {
  SolverResults& results = *job.results;
  const Problem& problem = results.solver.problem();
  auto input = job.task.inputs.begin();
  for (const std::string& line : lines_of(replies)) {
    if (input == job.task.inputs.end()) break;
    if (job.question == Question::kCounts) {
      results.counted[*input] = measure::parse_counted(line, problem);
    } else if (job.question == Question::kAnswers) {
      const Value value = measure::parse_answer(line, problem).value;
      if (results.answers.emplace(*input, value).first->second != value)
        results.faults[*input] = "two answers, in two runs";
    } else if (const std::int64_t broken_at = std::stoll(line);
               broken_at != 0) {
      results.proven_up_to = std::min(results.proven_up_to, broken_at - 1);
      results.faults[input_of_size(problem, broken_at)] =
          "not what the recurrence gives";
    }
    ++input;
  }
}

}  // namespace

Gathered gather(const Options& options, const Progress& progress) {
  Gathered gathered;
  for (const Problem* problem : options.problems) {
    for (const catalog::Solver& solver : catalog::solvers_of(*problem)) {
      if (takes_part(solver, options.only))
        gathered.solvers.push_back({solver});
    }
  }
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
    job.task.on_tick = [&](const process::Outcome& /*so_far*/) {
      const std::string time_left =
          options.full
              ? view::time_left(finished / left,
                                std::chrono::steady_clock::now() - began) +
                    ": "
              : "checking ";
      progress(gathered.share_resumed + finished / all,
               time_left + job.task.solver);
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
