#include "harness/check/solver_results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "harness/base/parallel.hpp"
#include "harness/check/plan.hpp"
#include "harness/process/machine.hpp"

namespace memolab::check {
namespace {

enum class Question { kAnswers, kCounts, kRecurrence };

struct Job {
  SolverResults* results;
  Question question;
  measure::Task task;
};

process::Limits roomy_limits() {
  return process::judge_limits(Seconds(120),
                               std::min(process::spare_memory(), 2 * kGiB));
}

void add_jobs(SolverResults& results, const Plan& plan, const Options& options,
              std::vector<Job>& jobs) {
  const catalog::Solver& solver = results.solver;
  const catalog::Variant& variant = *solver.variant;
  const auto add = [&](Question question, Inputs inputs,
                       Seconds budget = process::kForever) -> measure::Task& {
    std::erase_if(inputs, [&](auto& input) { return !solver.takes(input); });
    jobs.push_back({&results,
                    question,
                    {results.solver.id(), std::move(inputs), roomy_limits(),
                     budget, true}});
    return jobs.back().task;
  };

  add(Question::kAnswers, plan.small);  // However slow the machine is.
  if (options.full && !plan.domain.swept && !variant.explodes) {
    std::map<std::int64_t, Inputs> by_size;
    for (const Input& input : plan.further)
      by_size[input.size].push_back(input);
    for (const auto& [size, inputs] : by_size) add(Question::kAnswers, inputs);
  } else {
    const Seconds budget(options.full ? 5 : 0.2);
    add(Question::kAnswers, plan.further, budget).limits.cpu = 5 * budget;
  }
  if (const auto& swept = plan.domain.swept; options.full && swept &&
                                             solver.is_fastest() &&
                                             solver.problem().has_recurrence) {
    add(Question::kRecurrence, {input_of_size(solver.problem(), swept->least),
                                input_of_size(solver.problem(), swept->most)});
  }

  Inputs counted = plan.small;
  if (!variant.explodes) {
    counted.insert(counted.end(), plan.large.begin(), plan.large.end());
    if (options.full || solver.on_default_map())
      counted.push_back(plan.standard);
    add(Question::kAnswers, plan.edges,
        options.full || !variant.each_map ? process::kForever : Seconds(0.2));
  }
  add(Question::kCounts, counted);

  if (options.cases && options.cases->problem == variant.problem) {
    std::set<Input> inputs;
    for (const Case& row : options.cases->rows) inputs.insert(row.input);
    measure::Task& task =
        add(Question::kAnswers, {inputs.begin(), inputs.end()});
    if (solver.is_fastest()) {
      task.limits.memory = process::spare_memory();
    } else {
      task.budget = Seconds(options.full ? 60 : 0.25);
      task.limits.cpu = 2 * task.budget;
    }
  }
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

void run_job(const Job& job, std::mutex& mutex) {
  SolverResults& results = *job.results;
  const Inputs& inputs = job.task.inputs;
  if (inputs.empty()) return;
  if (job.question == Question::kAnswers) {
    const auto replies = measure::answer(job.task);
    const std::lock_guard lock(mutex);
    for (std::size_t i = 0; i < replies.values.size(); ++i) {
      const Value& value = replies.values[i].value;
      if (results.answers.emplace(inputs[i], value).first->second != value) {
        results.faults[inputs[i]] = "two answers, in two runs";
      }
    }
    note_failure(job, replies);
  } else if (job.question == Question::kCounts) {
    const auto replies = measure::count(job.task);
    const std::lock_guard lock(mutex);
    for (std::size_t i = 0; i < replies.values.size(); ++i) {
      results.counted[inputs[i]] = replies.values[i];
    }
    note_failure(job, replies);
  } else {
    const std::int64_t broken_at = std::stoll(
        process::output_of(measure::worker_command("recurrence", job.task)));
    const std::lock_guard lock(mutex);
    results.proven_up_to = broken_at == 0 ? inputs.back().size : broken_at - 1;
    if (broken_at != 0) {
      results.faults[input_of_size(results.solver.problem(), broken_at)] =
          "not what the recurrence gives";
    }
  }
}

}  // namespace

std::vector<SolverResults> gather(const Options& options,
                                  const Progress& progress) {
  std::vector<SolverResults> solvers;
  std::map<const Problem*, Plan> plans;
  for (const Problem* problem : options.problems) {
    plans.emplace(problem, *problem);
    for (const catalog::Solver& solver : catalog::solvers_of(*problem))
      solvers.push_back({solver});
  }
  std::vector<Job> jobs;
  for (SolverResults& results : solvers)
    add_jobs(results, plans.at(&results.solver.problem()), options, jobs);

  std::mutex mutex;
  std::atomic<std::size_t> finished = 0;
  parallel_for(jobs.size(), [&](std::size_t i) {
    jobs[i].task.on_tick = [&](const process::Outcome& /*so_far*/) {
      progress(static_cast<double>(finished) / static_cast<double>(jobs.size()),
               "checking " + jobs[i].task.solver);
      return true;
    };
    run_job(jobs[i], mutex);
    ++finished;
  });
  return solvers;
}

}  // namespace memolab::check
