#include "harness/race/race.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <utility>

#include "harness/base/encoding.hpp"
#include "harness/base/statistics.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/timing/estimate.hpp"
#include "harness/timing/rounds.hpp"
#include "harness/timing/stopwatch.hpp"

namespace memolab::race {
namespace {

using process::Verdict;

// Within this share of a limit, another run might get another verdict.
constexpr double kNear = 0.25;

// By its time and its memory.
void settle(Lane& lane, const process::Limits& limits) {
  const double time_share = lane.time / limits.cpu;
  const double memory_share =
      static_cast<double>(lane.peak) / static_cast<double>(limits.memory);
  lane.verdict = memory_share > 1 ? Verdict::kMLE
                 : time_share > 1 ? Verdict::kTLE
                                  : Verdict::kAC;
  const double share = std::max(time_share, memory_share);
  const std::string limit =
      time_share > memory_share ? "the time limit" : "the memory limit";
  lane.near_limit = std::abs(share - 1) < kNear;
  lane.detail = lane.near_limit ? "near " + limit + ": another run may differ"
                : share > 1     ? "over " + limit
                                : "";
}

void add_estimate(Lane& lane, const Race& race) {
  lane.estimate =
      timing::estimate_for(*lane.solution, race.input, race.limits, lane.time);
  if (lane.estimate)
    lane.detail =
        "would need " + estimate_text(*lane.estimate) + " (estimated)";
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
    // What was sampled on the way includes the sandbox, and depends on chance.
    const measure::TimedAnswer& answer = replies.values.front();
    lane.answer = answer.value;
    lane.time = answer.time;
    lane.peak = answer.peak;
    settle(lane, race.limits);
    // Without a reference, nothing says which answer is wrong.
    if (!expected && solutions::has_reference(*race.problem))
      expected = answer.value;
    if (expected &&
        !race.problem->is_right({race.input, *expected, answer.value})) {
      lane.verdict = Verdict::kWA;
      lane.detail = "said that " + answer_text(*race.problem, answer.value);
    }
  }
  lane.samples = {std::max(lane.time, Seconds(1e-9)).count()};
  on_change();
}

}  // namespace

void time_lanes(Race& race, const Rounds& rounds,
                std::optional<std::size_t> base) {
  std::deque<timing::Stopwatch> watches;
  std::map<const Lane*, std::size_t> places;
  std::vector<timing::Contest> contests(1);
  timing::Contest& contest = contests.front();
  for (const Lane& lane : race.lanes) {
    if (!lane.finished() || lane.time >= rounds.longest) continue;
    timing::Stopwatch& watch = watches.emplace_back(
        timing::Stopwatch{lane.solution,
                          {{race.input}, with_allowance(race.limits)},
                          with_value(0, *lane.answer)});
    // Its first run has shown that it needs no pace, and is costly to repeat.
    const bool is_slow = lane.time >= Rounds{}.longest;
    if (is_slow || !lane.traits().has_benchmark) {
      watch.iterations = 1;
      watch.warms_up = false;
    }
    places[&lane] = contest.contenders.size();
    contest.contenders.push_back(
        {[&watch] { return watch.time(); }, is_slow ? 2U : 3U});
  }
  for (const auto& [lane, place] : places) {
    const Lane* against = base ? &race.lanes[*base] : race.base_of(*lane);
    if (against == lane || !places.contains(against)) continue;
    contest.open.push_back({places[against], place, timing::is_clear});
  }
  timing::take_turns(contests, timing::within(rounds.budget));
  for (Lane& lane : race.lanes) {
    if (!places.contains(&lane) || contest.contenders[places[&lane]].failed)
      continue;
    lane.samples = contest.contenders[places[&lane]].samples;
    lane.time = Seconds(median(lane.samples));
    settle(lane, race.limits);
  }
}

timing::Ratio ratio_of(const Lane& base, const Lane& lane) {
  return timing::ratio_of(base.traits(), base.samples, lane.traits(),
                          lane.samples);
}

const Lane* Race::base_of(const Lane& lane) const {
  const bool has_ours = !lanes.front().is_guest;
  const Lane* base = nullptr;
  for (const Lane* other = lanes.data(); other != &lane; ++other) {
    if (other->finished() && lane.finished() &&
        (has_ours ? !other->is_guest : base == nullptr))
      base = other;
  }
  return base;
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
  const auto reference = solutions::has_reference(problem)
                             ? solutions::reference_of(problem)
                             : nullptr;
  if (reference)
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
       reference ? solutions::ask(*reference, {{input}, limits}).values
                 : std::vector<measure::TimedAnswer>{})
    expected = answer.value;

  for (Lane& lane : race.lanes) {
    if (lane.verdict) continue;
    run_lane(lane, race, expected, [&] { options.on_change(race); });
    if (options.estimate && lane.verdict == Verdict::kTLE && !lane.answer) {
      add_estimate(lane, race);
      options.on_change(race);
    }
  }
  time_lanes(race, options.rounds);
  race.is_over = true;
  options.on_change(race);
  return race;
}

}  // namespace memolab::race
