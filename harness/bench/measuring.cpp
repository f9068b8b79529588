#include "harness/bench/measuring.hpp"

#include <map>
#include <span>

#include "harness/base/interrupt.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/calls.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/stored/stored.hpp"
#include "harness/timing/rounds.hpp"
#include "harness/timing/stopwatch.hpp"

namespace memolab::bench {
namespace {

// A map's ratio is the advice itself, so it has to be precise. It also differs
// from one mood of the machine to the next, and has to meet several.
bool is_precise(const timing::Samples& base, const timing::Samples& other) {
  constexpr std::size_t kFewestRounds = 38;
  constexpr double kMostDoubt = 0.02;
  return other.size() >= kFewestRounds &&
         timing::ratio_of(base, other).doubt() < kMostDoubt;
}

// Further rounds would be taken from the maps.
bool is_clear_enough(const timing::Samples& base,
                     const timing::Samples& other) {
  constexpr std::size_t kMostRounds = 13;
  return other.size() >= kMostRounds || timing::is_clear(base, other);
}

// One benchmark on its way.
struct Benchmark {
  const Planned& planned;
  Measurement measured;
  timing::Stopwatch watch{};
  timing::Timing pace{};  // Taken beside other work, so only rough.
  std::vector<std::uint64_t> calls{};  // On each input.

  void fail(const process::Failure& failure, bool ran_out) {
    measured.status = ran_out ? Status::kCutOff : Status::kError;
    measured.detail = failure.cause;
  }
  Seconds turn() const { return pace.cpu + timing::kShortestTurn; }
};

std::optional<double> time(Benchmark& benchmark) {
  timing::Stopwatch& watch = benchmark.watch;
  const std::optional<double> seconds = watch.time();
  if (!seconds) benchmark.fail(watch.failure.value(), watch.ran_out);
  return seconds;
}

// If it fails the times still stand, since they come from another build.
void take_counts(Benchmark& benchmark) {
  // Probes make a folder's solution up to twenty times slower.
  constexpr Seconds kSlowestProbed{0.15};
  Measurement& measured = benchmark.measured;
  const Solution& solution = *benchmark.watch.solution;
  const bool is_probed = measured.workload.is_of_folder();
  if (is_probed && benchmark.pace.cpu > kSlowestProbed) {
    measured.detail = "no counts: counting would take too long";
    return;
  }
  if (measured.is_rival()) {
    measured.detail =
        "no counts: a library's own steps and memory can't be seen";
    return;
  }
  try {
    solution.add_probes();
  } catch (const Error& error) {
    measured.detail = std::string("no counts: ") + error.what();
    return;
  }
  const auto replies = solutions::count(solution, benchmark.watch.questions,
                                        {.weighs = is_probed});
  if (replies.failure) {
    measured.detail = "no counts: " + replies.failure->cause;
    return;
  }
  measure::Counts sum;
  for (const solutions::Profile& profile : replies.values) {
    const measure::Counts& counts = profile.counts;
    sum = {sum.calls + counts.calls, sum.memo_hits + counts.memo_hits,
           sum.states + counts.states, sum.allocations + counts.allocations,
           std::max(sum.peak_bytes, counts.peak_bytes)};
    measured.depth = std::max(measured.depth, profile.recursive().depth);
    if (is_probed) measured.steps += profile.steps;
    benchmark.calls.push_back(counts.calls);
  }
  measured.counts = sum;
}

// Without a benchmark, nothing checks the answer while it is timed.
std::optional<process::Failure> check_answer(const timing::Stopwatch& watch) {
  const Problem& problem = watch.solution->problem;
  const solutions::Answers answers =
      solutions::ask(*watch.solution, watch.questions);
  if (answers.failure) return answers.failure;
  const Input& input = watch.questions.inputs.front();
  if (problem.is_right(
          {.input = input,
           .expected = solutions::expected_answers(problem, {input}).front(),
           .answer = answers.values.front().value}))
    return std::nullopt;
  return {{process::Verdict::kWA, "wrong answer on " + abridged(input)}};
}

// Finds its pace or that it must be cut off, checks its answers, and counts.
void prepare(Benchmark& benchmark, bool is_its_first) {
  Measurement& measured = benchmark.measured;
  const Seconds cut_off = benchmark.planned.cut_off;
  const Bytes memory = std::min(process::spare_memory(), kMostMemory);
  const Inputs inputs = measured.workload.inputs();
  const Solution& plain = *benchmark.planned.solution;
  const bool has_benchmark = plain.traits.has_benchmark;
  timing::Stopwatch& watch = benchmark.watch = {
      benchmark.planned.solution,
      {inputs, process::judge_limits(cut_off, memory)},
      has_benchmark ? solutions::expected_checksum(plain.problem, inputs) : 0,
      measured.workload.with_witness};
  const std::optional<timing::Timing> pace = watch.find_pace();
  if (!pace) return benchmark.fail(watch.failure.value(), watch.ran_out);
  // What finished once must not be cut off by noise, or by being counted.
  process::Limits& limits = watch.questions.limits;
  limits = process::judge_limits(10 * cut_off, 2 * memory);
  limits.stack *= 8;
  if (measured.workload.is_shape()) {  // The checksum has tested every answer.
    benchmark.pace = *pace;
    return;
  }
  if (const auto failure =
          has_benchmark
              ? solutions::verify(plain, inputs.front(), limits, is_its_first)
              : check_answer(watch))
    return benchmark.fail(*failure, false);
  benchmark.pace = *pace;
  take_counts(benchmark);
  if (measured.experiment != "reserved") return;
  if (!measured.counts) {
    measured.status = Status::kCutOff;  // It can't know how much to reserve.
    return;
  }
  watch.solution = solutions::solution_of(
      measured.solver(),
      {.one_thread = true, .reserve = measured.counts->states});
  take_counts(benchmark);
}

// `later` follows `earlier` in the plan. Only a folder's hardest input is known
// to be at least as hard as others of its size.
bool is_no_easier(const Workload& later, const Workload& earlier) {
  return !later.stands_apart() ||
         (later.is_of_folder() && later.input.size >= earlier.input.size);
}

// Of one solver, smallest first.
void prepare_all(std::span<Benchmark> sizes) {
  const Measurement* failed = nullptr;
  for (Benchmark& benchmark : sizes) {
    Measurement& measured = benchmark.measured;
    if (failed != nullptr && failed->status == Status::kError) {
      benchmark.fail({.cause = failed->detail}, false);
    } else if (failed != nullptr &&
               is_no_easier(measured.workload, failed->workload)) {
      benchmark.fail(
          {.cause = "not run: already cut off at " +
                    failed->workload.description() + ", " + failed->detail},
          true);
    } else {
      prepare(benchmark, &benchmark == sizes.data());
      if (!measured.ok()) failed = &measured;
    }
  }
}

// None of this needs a quiet machine, so it takes every core.
void prepare_solvers(std::vector<Benchmark>& all, const Progress& progress) {
  std::vector<std::span<Benchmark>> solvers;
  for (auto first = all.begin(); first != all.end();) {
    const auto end = std::find_if(first, all.end(), [&](auto& other) {
      return other.measured.solver() != first->measured.solver();
    });
    solvers.emplace_back(std::exchange(first, end), end);
  }
  parallel_for(solvers.size(), [&](std::size_t i) {
    progress(static_cast<double>(i) / static_cast<double>(solvers.size()),
             "counting " + solvers[i].front().measured.solver());
    prepare_all(solvers[i]);
  });
}

// The memo's sweep has counted all but the first few.
std::optional<CostByTotal> cost_by_total(const std::vector<Benchmark>& all) {
  for (const Benchmark& sweep : all) {
    Workload start = sweep.measured.workload;
    if (!start.is_sweep() || sweep.planned.solution->traits.role != "memo" ||
        sweep.calls.empty())
      continue;
    start.last_total =
        std::exchange(start.input.arguments.back().number, 1) - 1;
    const auto replies = solutions::count(
        *sweep.watch.solution, {start.is_sweep() ? start.inputs() : Inputs{}});
    if (replies.failure) break;  // Half a chart would mislead.
    CostByTotal cost{
        start.problem, sweep.measured.variant, start.input.size, {}};
    for (const solutions::Profile& profile : replies.values)
      cost.calls.push_back(profile.counts.calls);
    cost.calls.insert(cost.calls.end(), sweep.calls.begin(), sweep.calls.end());
    return cost;
  }
  return std::nullopt;
}

std::size_t fewest_rounds(const Benchmark& benchmark,
                          const Schedule& schedule) {
  if (benchmark.pace.cpu <= schedule.slow) return schedule.fewest_rounds;
  return benchmark.planned.is_standard ? 2 : 1;
}

// Of one workload, in the order of the run.
timing::Contest contest_of(const std::vector<Benchmark*>& members,
                           const Schedule& schedule) {
  Run peers;
  for (const Benchmark* one : members)
    peers.benchmarks.push_back(one->measured);
  timing::Contest contest;
  for (std::size_t i = 0; i < members.size(); ++i) {
    Benchmark& own = *members[i];
    const Measurement& measured = own.measured;
    contest.contenders.push_back(
        {.time = [&own] { return time(own); },
         .fewest_rounds = fewest_rounds(own, schedule),
         .group = measured.variant + measured.experiment,
         .failed = !measured.ok()});
    const Measurement* found = peers.base_of(peers.benchmarks[i]);
    if (found == nullptr) continue;
    const auto place =
        static_cast<std::size_t>(found - peers.benchmarks.data());
    const Benchmark& base = *members[place];
    const bool is_step = found->variant != measured.variant;
    if (!is_step) own.watch.warms_up = base.watch.warms_up;
    // The other sizes are there for the growth, which is counted.
    const bool is_shown =
        !is_step || own.planned.is_standard || measured.is_rival();
    if (is_shown && schedule.budget > 0 && base.pace.cpu <= schedule.slow &&
        (!is_step || own.pace.cpu <= schedule.slow))
      contest.open.push_back({place, i,
                              is_step || !measured.experiment.empty()
                                  ? is_clear_enough
                                  : is_precise});
  }
  return contest;
}

void time_all(std::vector<Benchmark>& all, const Schedule& schedule,
              const Progress& progress) {
  std::map<Workload, std::vector<Benchmark*>> by_workload;
  Seconds budget = schedule.least_budget;
  for (Benchmark& one : all) {
    by_workload[one.measured.workload].push_back(&one);
    if (!one.measured.ok()) continue;
    budget += fewest_rounds(one, schedule) * one.turn();
    if (one.planned.is_on_other_map) budget += schedule.budget * one.turn();
  }
  std::vector<timing::Contest> contests;
  contests.reserve(by_workload.size());
  for (const auto& [workload, members] : by_workload)
    contests.push_back(contest_of(members, schedule));
  timing::take_turns(contests, timing::within(budget, progress));
}

}  // namespace

std::vector<Words> measure_all(const std::vector<Planned>& planned,
                               const Schedule& schedule, Run& run,
                               const Progress& progress) {
  const auto part = [&](double from, double to) -> Progress {
    return [=, &progress](double done, const std::string& doing) {
      progress(std::lerp(from, to, done), doing);
    };
  };
  std::vector<Benchmark> all;
  all.reserve(planned.size());
  for (const Planned& one : planned) {
    all.push_back({one, one.blank});
    all.back().measured.session = 1;
  }
  try {
    prepare_solvers(all, part(0, 0.35));
    run.cost_by_total = cost_by_total(all);
    time_all(all, schedule, part(0.35, 1));
  } catch (const Interrupted&) {
    run.partial = true;
  }
  std::vector<Words> reports;
  for (Benchmark& one : all) {
    Measurement& measured = one.measured;
    std::vector<timing::Timing>& taken = one.watch.taken;
    if (measured.ok() && taken.empty()) {
      if (one.pace.cpu == Seconds{} || measured.experiment == "reserved")
        continue;
      taken = {one.pace};  // Ctrl-C came before its first round.
      measured.session = 0;
    }
    measured.iterations = one.watch.iterations;
    reports.emplace_back();
    for (const auto& [cpu, wall, google_json] : taken) {
      measured.samples.push_back(stored::rounded(cpu.count()));
      measured.wall_samples.push_back(stored::rounded(wall.count()));
      reports.back().push_back(google_json);
    }
    run.benchmarks.push_back(measured);
  }
  if (run.benchmarks.empty()) throw_if_interrupted();
  return reports;
}

}  // namespace memolab::bench
