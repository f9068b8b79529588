#include "harness/race/race.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/base/encoding.hpp"
#include "harness/base/statistics.hpp"
#include "harness/measure/workers.hpp"
#include "harness/race/estimate.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::race {
namespace {

using process::Verdict;

// Within this share of a limit, another run might get another verdict.
constexpr double kNear = 0.25;

void settle(Lane& lane, const measure::TimedAnswer& answer,
            const Value& expected, const Race& race) {
  const process::Limits& limits = race.limits;
  lane.answer = answer.value;
  lane.time = answer.time;
  lane.peak = std::max(lane.peak, answer.peak);
  const double time_share = lane.time / limits.cpu;
  const double memory_share =
      static_cast<double>(lane.peak) / static_cast<double>(limits.memory);
  if (answer.value != expected) {
    lane.verdict = Verdict::kWA;
    lane.detail = "said that " + answer_text(*race.problem, answer.value);
    return;
  }
  lane.verdict = memory_share > 1 ? Verdict::kMLE
                 : time_share > 1 ? Verdict::kTLE
                                  : Verdict::kAC;
  const double share = std::max(time_share, memory_share);
  const std::string limit =
      time_share > memory_share ? "the time limit" : "the memory limit";
  lane.near_limit = std::abs(share - 1) < kNear;
  if (lane.near_limit) {
    lane.detail = "near " + limit + ": another run may differ";
  } else if (share > 1) {
    lane.detail = "over " + limit;
  }
}

void add_estimate(Lane& lane, const Race& race) {
  const auto estimate = estimate_log10_seconds(lane, race);
  // The run itself has shown that it needs at least as long as it was given.
  if (estimate && *estimate > std::log10(1.2 * lane.time.count())) {
    lane.log10_estimate = estimate;
    lane.detail = "would need " + estimate_text(*estimate) + " (estimated)";
  } else if (estimate) {
    lane.log10_estimate = std::log10(lane.time.count());
    lane.detail = "would need a little longer (estimated)";
  }
}

// `expected` is set by the first to finish, if it is not known before.
void run_lane(Lane& lane, const Race& race, std::optional<Value>& expected,
              const std::function<void()>& on_change) {
  // A little past the limit, to tell a near miss from a hopeless case.
  measure::Questions questions{{race.input}, race.limits};
  questions.limits.cpu *= 1 + kNear;
  questions.on_tick = [&](const process::Outcome& so_far) {
    lane.time = so_far.cpu;
    lane.peak = so_far.peak;
    on_change();
    return true;
  };
  lane.started = true;
  const auto replies = solutions::ask(*lane.solution, questions);
  if (replies.failure) {
    const process::Failure failure =
        replies.failure->verdict == Verdict::kTLE
            ? process::failure_of(replies.outcome, race.limits)
            : *replies.failure;
    lane.verdict = failure.verdict;
    lane.detail = failure.cause;
    lane.time = replies.outcome.cpu;
  } else {
    if (!expected) expected = replies.values.front().value;
    settle(lane, replies.values.front(), *expected, race);
  }
  lane.samples = {lane.time.count()};
  on_change();
}

// A crash, a wrong answer or a hopeless timeout needs no second run.
std::size_t runs_wanted(const Lane& first, const Race& race) {
  const bool finished = first.answer && first.verdict != Verdict::kWA;
  const bool nearly =
      first.log10_estimate &&
      *first.log10_estimate < std::log10(4 * race.limits.cpu.count());
  return !finished && !nearly ? 1 : first.time > Seconds(0.3) ? 3 : 5;
}

// In rounds, so that a slow moment of the machine is spread over the lanes.
void repeat_lanes(Race& race, std::optional<Value>& expected) {
  std::vector<std::vector<Lane>> runs;
  runs.reserve(race.lanes.size());
  for (const Lane& lane : race.lanes) runs.push_back({lane});
  for (bool any = true; std::exchange(any, false);) {
    for (std::vector<Lane>& own : runs) {
      if (own.size() == runs_wanted(own.front(), race)) continue;
      own.push_back({own.front().name, own.front().solution});
      run_lane(own.back(), race, expected, [] {});
      any = true;
    }
  }
  for (std::size_t i = 0; i < runs.size(); ++i) {
    std::vector<Lane>& own = runs[i];
    std::sort(own.begin(), own.end(),
              [](auto& one, auto& other) { return one.time < other.time; });
    const auto wrong = std::find_if(own.begin(), own.end(), [](auto& run) {
      return run.verdict == Verdict::kWA;
    });
    Lane& lane = race.lanes[i] =
        wrong != own.end() ? *wrong : own[own.size() / 2];
    lane.samples.clear();
    for (const Lane& run : own) lane.samples.push_back(run.time.count());
  }
}

}  // namespace

bool is_tie(const std::vector<double>& one, const std::vector<double>& other) {
  // One call in a fresh process pays this much for cold caches and the clock.
  constexpr double kSmallestGap = 20e-6;
  return std::abs(median(one) - median(other)) < kSmallestGap ||
         !differ_beyond_noise(one, other);
}

bool Race::has_wrong_answer() const {
  return std::any_of(lanes.begin(), lanes.end(), [](const Lane& lane) {
    return lane.verdict == Verdict::kWA;
  });
}

int Race::name_width() const {
  int width = 0;
  for (const Lane& lane : lanes)
    width = std::max(width, display_width(lane.name));
  return width;
}

std::vector<Lane> lanes_of(const Solutions& solutions) {
  std::vector<Lane> lanes;
  for (const auto& solution : solutions)
    lanes.push_back({solution->traits.name, solution});
  return lanes;
}

Race race(const Problem& problem, const std::vector<Lane>& lanes,
          const Input& input, const process::Limits& limits,
          const Options& options) {
  const auto reference = solutions::reference_of(problem);
  require_size(problem, input.size, reference->traits.largest,
               reference->traits.name);
  Race race{&problem, input, limits, {}};
  for (const Lane& lane : lanes) {
    if (lane.traits().takes(input)) {
      race.lanes.push_back(lane);
    } else {
      race.left_out.push_back(lane.traits());
    }
  }
  options.on_change(race);

  // If even the reference can't answer, the first to finish is believed.
  std::optional<Value> expected;
  for (const auto& answer :
       solutions::ask(*reference, {{input}, limits}).values)
    expected = answer.value;

  for (Lane& lane : race.lanes) {
    if (lane.verdict) continue;
    run_lane(lane, race, expected, [&] { options.on_change(race); });
    if (options.estimate && lane.verdict == Verdict::kTLE && !lane.answer) {
      add_estimate(lane, race);
      options.on_change(race);
    }
  }
  if (options.repeat) repeat_lanes(race, expected);
  return race;
}

}  // namespace memolab::race
