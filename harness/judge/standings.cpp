#include "harness/judge/standings.hpp"

#include <algorithm>

#include "harness/catalog/inputs.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::judge {

// Our variants run only as long as it takes to see which side they fall on.
const race::Race& Standings::race_for(const Problem& problem, Seconds own_time,
                                      process::Limits limits) {
  limits.cpu = std::max(1.5 * own_time, Seconds(quick_ ? 0.1 : 0.2));
  if (!races_.contains(&problem) ||
      races_.at(&problem).limits.cpu < limits.cpu) {
    Solutions steps = solutions::steps_of(problem, solutions::Rivals::kLeftOut);
    std::erase_if(steps, [&](const auto& step) {
      return step->traits.language !=
             solutions::reference_of(problem)->traits.language;
    });
    races_.insert_or_assign(
        &problem,
        race::race(problem, race::lanes_of(steps), race_input(problem), limits,
                   {.estimate = false, .rounds = {.longest = {}}}));
  }
  return races_.at(&problem);
}

std::vector<Standing> Standings::around(
    const std::shared_ptr<const Solution>& solution,
    const measure::TimedAnswer& answer, const process::Limits& limits) {
  race::Race race = race_for(solution->problem, answer.time, limits);
  race.limits = limits;
  race.lanes.push_back({.name = "this solution",
                        .solution = solution,
                        .is_guest = true,
                        .verdict = process::Verdict::kAC,
                        .answer = answer.value,
                        .time = answer.time,
                        .samples = {answer.time.count()},
                        .peak = answer.peak});
  const Seconds allowed(quick_ ? 0.15 : 1);
  time_lanes(race, {.longest = allowed, .budget = 2 * allowed},
             race.lanes.size() - 1);
  std::vector<Standing> standings;
  for (race::Lane& lane : race.lanes) {
    standings.push_back({lane});
    standings.back().lane.solution.reset();  // Which holds a folder.
    if (lane.finished() && !lane.is_guest)
      standings.back().ratio = ratio_of(race.lanes.back(), lane);
  }
  // Among those that didn't finish, the later step comes first.
  std::reverse(standings.begin(), standings.end());
  std::stable_sort(
      standings.begin(), standings.end(),
      [](const Standing& one, const Standing& other) {
        return one.lane.finished() &&
               (!other.lane.finished() || one.lane.time < other.lane.time);
      });
  return standings;
}

}  // namespace memolab::judge
