#include "harness/check/jobs.hpp"

#include <algorithm>
#include <set>

#include "harness/check/plan.hpp"
#include "harness/process/machine.hpp"

namespace memolab::check {
namespace {

// A prime, so that it is in step with no pattern among the inputs.
constexpr std::int64_t kRounds = 53;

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
    add(Question::kAnswers, plan.further);
    jobs.back().is_long = true;
  } else {
    const Seconds budget(options.full ? 5 : 0.2);
    add(Question::kAnswers, plan.further, budget).limits.cpu = 5 * budget;
  }
  if (const auto& swept = plan.domain.swept; options.full && swept &&
                                             solver.is_fastest() &&
                                             solver.problem().has_recurrence) {
    add(Question::kRecurrence, {input_of_size(solver.problem(), swept->least),
                                input_of_size(solver.problem(), swept->most)});
    jobs.back().is_long = true;
    results.proven_up_to = swept->most;  // Until a part finds a break.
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

// A long job's part in one round: a stretch of a recurrence, or else every
// 53rd input, so that each part has small and large ones alike.
Job part_of(const Job& job, std::int64_t round) {
  Job part = job;
  const Inputs& all = job.task.inputs;
  part.task.inputs.clear();
  if (job.question == Question::kRecurrence) {
    const std::int64_t least = all.front().size,
                       count = all.back().size - least + 1;
    for (const std::int64_t size : {least + count * round / kRounds,
                                    least + count * (round + 1) / kRounds - 1})
      part.task.inputs.push_back(input_of_size(job.task.problem(), size));
  } else {
    for (std::size_t i = round; i < all.size(); i += kRounds)
      part.task.inputs.push_back(all[i]);
  }
  return part;
}

// The short jobs are dealt out among the rounds.
std::vector<Job> in_rounds(const std::vector<Job>& jobs) {
  std::vector<Job> ordered;
  for (std::int64_t round = 0; round < kRounds; ++round) {
    std::int64_t short_jobs = 0;
    for (const Job& job : jobs) {
      if (job.is_long) {
        ordered.push_back(part_of(job, round));
      } else if (short_jobs++ % kRounds == round) {
        ordered.push_back(job);
      }
    }
  }
  return ordered;
}

}  // namespace

std::vector<Job> jobs_for(std::vector<SolverResults>& solvers,
                          const Options& options) {
  std::map<const Problem*, Plan> plans;
  for (const Problem* problem : options.problems)
    plans.emplace(problem, *problem);
  std::vector<Job> jobs;
  for (SolverResults& results : solvers)
    add_jobs(results, plans.at(&results.solver.problem()), options, jobs);
  if (options.full) jobs = in_rounds(jobs);
  std::erase_if(jobs, [](const Job& job) { return job.task.inputs.empty(); });
  return jobs;
}

}  // namespace memolab::check
