#include "harness/cause/evidence.hpp"

#include <algorithm>

#include <span>
#include "harness/catalog/inputs.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/timing/estimate.hpp"

namespace memolab::cause {
namespace {

constexpr std::uint64_t kMostCounted = 5'000'000, kMostRecorded = 30'000;
constexpr Seconds kSeriesBudget{1.1};

// A number alone can go on to sizes at which a table or a loop shows.
Inputs series_up_to(const Problem& problem, const Input& target) {
  Inputs inputs = timing::smaller_inputs(problem, target);
  while (problem.is_number_to_number() && !inputs.empty() &&
         inputs.back().size < target.size / 3)
    inputs.push_back(input_of_size(problem, 3 * inputs.back().size));
  std::erase_if(inputs,
                [&](auto& input) { return !is_within_limits(problem, input); });
  return inputs;
}

void add_counts_of_ours(const Problem& problem, std::span<Sample> samples,
                        bool with_naive) {
  const auto count = [&](const char* role, auto counted, auto field) {
    const auto ours = solutions::in_role(problem, role);
    if (ours == nullptr) return;
    measure::Questions questions{
        {}, process::judge_limits(Seconds(0.3)), Seconds(0.2)};
    questions.limits.stack = 256 * kMiB;
    for (const Sample& sample : samples)
      questions.inputs.push_back(sample.input);
    const auto replies = solutions::count(*ours, questions).values;
    for (std::size_t i = 0; i < replies.size(); ++i)
      samples[i].*field = replies[i].counts.*counted;
  };
  count("memo", &measure::Counts::calls, &Sample::memo_calls);
  count("table", &measure::Counts::states, &Sample::subproblems);
  if (with_naive) count("naive", &measure::Counts::calls, &Sample::naive_calls);
}

// Of the inputs that it finishes within the budget, in one process.
std::vector<Profile> probe(const Solution& solution, const Inputs& inputs,
                           const process::Limits& limits, Seconds budget,
                           const solutions::Recording& recording) {
  measure::Questions questions{inputs, with_allowance(limits)};
  questions.limits.cpu = budget;
  questions.on_tick = [&](const process::Outcome& so_far) {
    return so_far.time_taken() < budget;
  };
  return solutions::count(solution, questions, recording).values;
}

void add_recorded_samples(const Solution& solution,
                          const process::Limits& limits, Evidence& evidence) {
  const Sample* busiest = nullptr;
  for (const Sample& sample : evidence.series) {
    if (sample.own.calls <= kMostRecorded &&
        (busiest == nullptr || sample.own.calls > busiest->own.calls))
      busiest = &sample;
  }
  if (busiest == nullptr) return;
  const int line = evidence.function.line;
  const Input other = input_of_size(
      solution.problem,
      std::min<std::int64_t>(sizes_of(solution.problem).tracked_naive, 40));
  parallel_for(2, [&](std::size_t i) {
    (i == 0 ? evidence.shown : evidence.second) = sample_on(
        solution, limits, line, i == 0 ? busiest->input : other, Seconds(0.9));
  });
  evidence.keeps_state =
      !evidence.shown || evidence.shown->own.calls != busiest->own.calls;
}

void add_peaks(const Solution& solution, const process::Limits& limits,
               Evidence& evidence) {
  if (evidence.times.empty()) return;
  for (const std::size_t i : {std::size_t{0}, evidence.times.size() - 1}) {
    for (const auto& answer :
         solutions::ask(solution, {{evidence.timed[i]}, limits}).values)
      evidence.peaks.emplace_back(evidence.timed[i], answer.peak);
  }
}

}  // namespace

std::optional<Seconds> Evidence::time_of(const Input& input) const {
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (timed[i] == input) return times[i].time;
  }
  return std::nullopt;
}

std::string try_to_add_probes(const Solution& solution) {
  try {
    solution.add_probes();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

Evidence gather(const Solution& solution, const std::string& why_unprobed,
                const process::Limits& limits, const Input& target,
                bool is_about_memory) {
  Evidence evidence{.target = target,
                    .why_unprobed = why_unprobed,
                    .timed = series_up_to(solution.problem, target)};
  const process::Limits brief =
      process::judge_limits(Seconds(0.6), limits.memory);
  std::vector<Profile> profiles;
  parallel_for(2, [&](std::size_t i) {
    if (i == 0) {
      evidence.times =
          solutions::ask(solution, {evidence.timed, brief, Seconds(0.3)})
              .values;
      if (is_about_memory) add_peaks(solution, brief, evidence);
    } else if (why_unprobed.empty()) {
      profiles = probe(solution, evidence.timed, limits, kSeriesBudget,
                       {.most_calls = kMostCounted});
    }
  });
  for (std::size_t i = 0; i < std::min(profiles.size(), evidence.times.size());
       ++i) {
    if (profiles[i].value == evidence.times[i].value) continue;
    evidence.why_unprobed = "its answers changed when they were";
    profiles.clear();
  }
  if (profiles.empty() && evidence.why_unprobed.empty())
    evidence.why_unprobed =
        "with a counter in it, it finished no input in time";
  for (const Profile& profile : profiles) {
    if (profile.recursive().calls > evidence.function.calls)
      evidence.function = profile.recursive();
  }
  const bool recurs = !evidence.function.name.empty();
  profiles.resize(recurs ? profiles.size() : evidence.times.size());
  for (std::size_t i = 0; i < profiles.size(); ++i)
    evidence.series.push_back({evidence.timed[i], profiles[i],
                               profiles[i].at_line(evidence.function.line)});
  add_counts_of_ours(solution.problem, evidence.series, false);
  if (recurs) add_recorded_samples(solution, limits, evidence);
  return evidence;
}

std::optional<Sample> sample_on(const Solution& solution,
                                const process::Limits& limits, int line,
                                const Input& input, Seconds budget) {
  for (Profile& profile :
       probe(solution, {input}, limits, budget, {kMostRecorded, line})) {
    Sample sample{.input = input,
                  .own = profile.at_line(line),
                  .repeats = trace::repeats_in(profile, line)};
    sample.profile = std::move(profile);
    add_counts_of_ours(solution.problem, {&sample, 1},
                       sample.own.calls < kMostCounted);
    return sample;
  }
  return std::nullopt;
}

}  // namespace memolab::cause
