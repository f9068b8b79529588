// A solution's place among its problem's own, on the input of a race.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/measure/workers.hpp"
#include "harness/race/race.hpp"

namespace memolab::judge {

struct Standing {
  std::string name;
  bool is_learner = false;
  bool finished = false;
  bool ties = false;         // With the learner's solution.
  std::string stopped_by{};  // If it didn't finish.
  Seconds time{};            // The median.
  std::vector<double> samples{};
  Bytes peak = 0;
};

// Keeps our variants' times, so that a whole class is set against the same.
class Standings {
 public:
  explicit Standings(bool quick) : quick_(quick) {}

  // Fastest first. Needs at least one timing.
  std::vector<Standing> around(const Problem& problem,
                               const std::vector<measure::TimedAnswer>& timings,
                               const process::Limits& limits);

 private:
  const race::Race& race_for(const Problem& problem, Seconds own_time,
                             process::Limits limits);

  bool quick_;
  std::map<const Problem*, race::Race> races_;
};

}  // namespace memolab::judge
