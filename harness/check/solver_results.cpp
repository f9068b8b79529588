#include "harness/check/solver_results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "harness/base/parallel.hpp"
#include "harness/input/standard_inputs.hpp"
#include "harness/process/machine.hpp"

namespace memolab::check {
namespace {

constexpr std::int64_t kMostHeaps = 1 << 15;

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

void add_jobs(SolverResults& results, const Options& options,
              std::vector<Job>& jobs) {
  const catalog::Variant& variant = *results.solver.variant;
  const bool nim = variant.game == Game::kNim;
  const auto add = [&](Question question, std::vector<Input> inputs,
                       Seconds budget = process::kForever) -> measure::Task& {
    jobs.push_back({&results,
                    question,
                    {results.solver.id(), std::move(inputs), roomy_limits(),
                     budget, true}});
    return jobs.back().task;
  };

  if (options.full && !nim && !variant.explodes) {
    for (std::int64_t n = 1; n <= kLeetCodeN; ++n)
      add(Question::kAnswers, every_total(n, n));
  } else {
    add(Question::kAnswers,
        nim ? every_heap(0, kMostHeaps) : every_total(1, kLeetCodeN),
        Seconds(options.full ? 5 : 0.2));
  }
  if (options.full && nim && variant.fastest) {
    add(Question::kRecurrence, {{1}, {kLeetCodeHeap}});
  }

  std::vector<Input> counted = nim ? every_heap(0, 24) : every_total(1, 8);
  add(Question::kAnswers, counted);  // However slow the machine is.
  if (!variant.explodes) {
    // A win as well as a loss, so that neither constant answer passes.
    counted.push_back(nim ? Input{9999} : Input{kLeetCodeN, 142});
    counted.push_back(nim ? Input{10000} : Input{kLeetCodeN, 63});
    if (!nim && (options.full || results.solver.on_default_map()))
      counted.push_back(hard_input(kLeetCodeN));
  }
  add(Question::kCounts, counted);

  if (options.cases && options.cases->game == variant.game) {
    std::set<Input> inputs;
    for (const Case& row : options.cases->rows) {
      if (row.input.size <= variant.largest) inputs.insert(row.input);
    }
    measure::Task& task =
        add(Question::kAnswers, {inputs.begin(), inputs.end()});
    if (variant.fastest) {
      task.limits.memory = process::spare_memory();
    } else {
      task.budget = Seconds(options.full ? 60 : 0.25);
      task.limits.cpu = 2 * task.budget;
    }
  }
}

template <class Value>
void note_failure(const Job& job, const measure::Replies<Value>& replies) {
  if (!replies.failure) return;
  SolverResults& results = *job.results;
  const Input input = job.task.inputs.at(replies.values.size());
  if (!replies.ran_out()) {
    results.faults[input] = "no answer: " + replies.failure->cause;
  } else if (job.task.budget == process::kForever) {
    results.skipped.push_back(fmt::format(
        "{} and what follows it: {}", as_typed(results.solver.game(), input),
        replies.failure->cause));
  }
}

void run_job(const Job& job, std::mutex& mutex) {
  SolverResults& results = *job.results;
  const std::vector<Input>& inputs = job.task.inputs;
  if (job.question == Question::kAnswers) {
    const auto replies = measure::answer(job.task);
    const std::lock_guard lock(mutex);
    for (std::size_t i = 0; i < replies.values.size(); ++i) {
      const bool won = replies.values[i].first_player_wins;
      if (results.answers.emplace(inputs[i], won).first->second != won) {
        results.faults[inputs[i]] = "both answers, in two runs";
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
    results.heaps_proven = broken_at == 0 ? kLeetCodeHeap : broken_at - 1;
    if (broken_at != 0)
      results.faults[{broken_at}] = "the opposite of the recurrence";
  }
}

}  // namespace

std::vector<SolverResults> gather(const Options& options,
                                  const Progress& progress) {
  std::vector<SolverResults> solvers;
  for (const Game game : options.games) {
    for (const catalog::Solver& solver : catalog::solvers_of(game))
      solvers.push_back({solver});
  }
  std::vector<Job> jobs;
  for (SolverResults& results : solvers) add_jobs(results, options, jobs);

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
