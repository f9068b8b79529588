#include "harness/judge/standings.hpp"

#include <algorithm>

#include "harness/base/statistics.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::judge {

// Our variants run only as long as it takes to see which side they fall on.
const race::Race& Standings::race_for(const Problem& problem, Seconds own_time,
                                      process::Limits limits) {
  limits.cpu = std::max(1.5 * own_time, Seconds(quick_ ? 0.1 : 0.2));
  if (!races_.contains(&problem) ||
      races_.at(&problem).limits.cpu < limits.cpu) {
    races_.insert_or_assign(
        &problem, race::race(problem,
                             race::lanes_of(solutions::steps_of(
                                 problem, solutions::Rivals::kLeftOut)),
                             race_input(problem), limits,
                             {.estimate = false, .repeat = true}));
  }
  return races_.at(&problem);
}

std::vector<Standing> Standings::around(
    const Problem& problem, const std::vector<measure::TimedAnswer>& timings,
    const process::Limits& limits) {
  Standing own{.name = "this solution", .is_learner = true, .finished = true};
  for (const measure::TimedAnswer& timing : timings) {
    own.samples.push_back(timing.time.count());
    own.peak = std::max(own.peak, timing.peak);
  }
  own.time = Seconds(median(own.samples));

  std::vector<Standing> standings{own};
  for (const race::Lane& lane : race_for(problem, own.time, limits).lanes) {
    const bool finished = lane.answer.has_value();
    standings.push_back(
        {.name = lane.name,
         .finished = finished,
         .ties = finished && race::is_tie(own.samples, lane.samples),
         .stopped_by = finished ? ""
                       : lane.verdict == process::Verdict::kTLE
                           ? race::time_text(lane)
                           : name_of(lane.verdict.value()),
         .time = lane.time,
         .samples = lane.samples,
         .peak = lane.peak});
  }
  // Among those that didn't finish, the later step comes first.
  std::reverse(standings.begin(), standings.end());
  std::stable_sort(standings.begin(), standings.end(),
                   [](const Standing& one, const Standing& other) {
                     return one.finished &&
                            (!other.finished || one.time < other.time);
                   });
  return standings;
}

}  // namespace memolab::judge
