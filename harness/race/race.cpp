#include "harness/race/race.hpp"

#include <algorithm>
#include <cmath>

#include "harness/measure/workers.hpp"
#include "harness/race/estimate.hpp"

namespace memolab::race {
namespace {

using process::Verdict;

// Within this share of a limit, another run might get another verdict.
constexpr double kNear = 0.25;

void settle(Lane& lane, const measure::Answer& answer, bool expected,
            const process::Limits& limits) {
  lane.first_player_wins = answer.first_player_wins;
  lane.time = answer.time;
  lane.peak = std::max(lane.peak, answer.peak);
  const double time_share = lane.time / limits.cpu;
  const double memory_share =
      static_cast<double>(lane.peak) / static_cast<double>(limits.memory);
  if (answer.first_player_wins != expected) {
    lane.verdict = Verdict::kWA;
    lane.detail = expected ? "said that the first player loses"
                           : "said that the first player wins";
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
  const auto estimate =
      estimate_log10_seconds(lane.solver, race.input, race.limits);
  // The run itself has shown that it needs at least as long as it was given.
  if (estimate && *estimate > std::log10(1.2 * lane.time.count())) {
    lane.log10_estimate = estimate;
    lane.detail =
        "estimate from its growth: roughly " + estimate_text(*estimate);
  } else if (estimate) {
    lane.log10_estimate = std::log10(lane.time.count());
    lane.detail = "estimate from its growth: not much longer than this";
  }
}

}  // namespace

bool Race::has_wrong_answer() const {
  return std::any_of(lanes.begin(), lanes.end(), [](const Lane& lane) {
    return lane.verdict == Verdict::kWA;
  });
}

Race race(Game game, Input input, const process::Limits& limits,
          const Options& options) {
  Race race{game, input, limits, {}};
  for (const catalog::Solver& solver : catalog::ladder(game, options.map)) {
    require_size(game, input, solver.variant->largest, solver.variant->name);
    race.lanes.push_back({solver});
  }
  options.on_change(race);

  // If even the fastest variant can't answer, the first to finish is believed.
  std::optional<bool> expected;
  for (const auto& reference :
       measure::answer({catalog::fastest(game).id(), {input}, limits}).values) {
    expected = reference.first_player_wins;
  }

  for (Lane& lane : race.lanes) {
    // A little past the limit, to tell a near miss from a hopeless case.
    measure::Task task{lane.solver.id(), {input}, limits};
    task.limits.cpu *= 1 + kNear;
    task.on_tick = [&](const process::Outcome& so_far) {
      lane.time = so_far.cpu;
      lane.peak = so_far.peak;
      options.on_change(race);
      return true;
    };
    lane.started = true;
    const auto replies = measure::answer(task);
    if (replies.failure) {
      const process::Failure failure =
          process::failure_of(replies.outcome, limits);
      lane.verdict = failure.verdict;
      lane.detail = failure.cause;
      lane.time = replies.outcome.cpu;
      if (options.estimate && failure.verdict == Verdict::kTLE) {
        options.on_change(race);
        add_estimate(lane, race);
      }
    } else {
      if (!expected) expected = replies.values.front().first_player_wins;
      settle(lane, replies.values.front(), *expected, limits);
    }
    options.on_change(race);
  }
  return race;
}

}  // namespace memolab::race
