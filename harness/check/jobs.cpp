#include "harness/check/jobs.hpp"

#include <algorithm>
#include <set>

#include "harness/check/plan.hpp"
#include "harness/process/machine.hpp"
#include "harness/solutions/variant.hpp"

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
  const Problem& problem = results.solution->problem;
  const Traits& traits = results.solution->traits;
  const bool is_the_reference =
      traits.name == solutions::reference_of(problem)->traits.name;
  const auto add = [&](Question question, Inputs inputs,
                       Seconds budget =
                           process::kForever) -> measure::Questions& {
    std::erase_if(inputs, [&](auto& input) { return !traits.takes(input); });
    jobs.push_back(
        {&results, question, {std::move(inputs), roomy_limits(), budget}});
    return jobs.back().questions;
  };

  add(Question::kAnswers, plan.small);  // However slow the machine is.
  if (options.full && !plan.domain.swept && !traits.explodes()) {
    add(Question::kAnswers, plan.further);
    jobs.back().is_long = true;
  } else {
    const Seconds budget(options.full ? 5 : 0.2);
    add(Question::kAnswers, plan.further, budget).limits.cpu = 5 * budget;
  }
  if (const auto& swept = plan.domain.swept;
      options.full && swept && is_the_reference && problem.has_recurrence) {
    add(Question::kRecurrence, {input_of_size(problem, swept->least),
                                input_of_size(problem, swept->most)});
    jobs.back().is_long = true;
    results.proven_up_to = swept->most;  // Until a part finds a break.
  }

  Inputs counted = plan.small;
  if (!traits.explodes()) {
    counted.insert(counted.end(), plan.large.begin(), plan.large.end());
    if (options.full || traits.map.empty() ||
        traits.map == catalog::maps().front().name)
      counted.push_back(plan.standard);
    add(Question::kAnswers, plan.edges,
        options.full || traits.map.empty() ? process::kForever : Seconds(0.2));
  }
  if (!traits.call_pattern.empty()) add(Question::kCounts, counted);

  if (options.cases && options.cases->problem == &problem) {
    std::set<Input> inputs;
    for (const Case& row : options.cases->rows) inputs.insert(row.input);
    measure::Questions& questions =
        add(Question::kAnswers, {inputs.begin(), inputs.end()});
    if (is_the_reference) {
      questions.limits.memory = process::spare_memory();
    } else {
      questions.budget = Seconds(options.full ? 60 : 0.25);
      questions.limits.cpu = 2 * questions.budget;
    }
  }
}

// A long job's part in one round: a stretch of a recurrence, or else every
// 53rd input, so that each part has small and large ones alike.
Job part_of(const Job& job, std::int64_t round) {
  Job part = job;
  const Inputs& all = job.questions.inputs;
  part.questions.inputs.clear();
  if (job.question == Question::kRecurrence) {
    const std::int64_t least = all.front().size,
                       count = all.back().size - least + 1;
    for (const std::int64_t size : {least + count * round / kRounds,
                                    least + count * (round + 1) / kRounds - 1})
      part.questions.inputs.push_back(
          input_of_size(job.results->solution->problem, size));
  } else {
    for (std::size_t i = round; i < all.size(); i += kRounds)
      part.questions.inputs.push_back(all[i]);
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
  std::vector<Job> jobs;
  for (SolverResults& results : solvers) {
    const Problem& problem = results.solution->problem;
    add_jobs(results, plans.try_emplace(&problem, problem).first->second,
             options, jobs);
  }
  if (options.full) jobs = in_rounds(jobs);
  std::erase_if(jobs,
                [](const Job& job) { return job.questions.inputs.empty(); });
  return jobs;
}

}  // namespace memolab::check
