// A solution's place among its problem's own, on the input of a race.
#pragma once

#include <map>

#include "harness/race/race.hpp"

namespace memolab::judge {

struct Standing {
  race::Lane lane;                       // The learner's is the guest.
  std::optional<timing::Ratio> ratio{};  // Its time over the learner's.

  bool is(timing::Relation relation) const {
    return ratio && relation_of(*ratio) == relation;
  }
};

// Keeps which of ours finish, so that a class waits for the others only once.
class Standings {
 public:
  explicit Standings(bool quick) : quick_(quick) {}

  // Fastest first. `answer` is the solution's to the race's input.
  std::vector<Standing> around(const std::shared_ptr<const Solution>& solution,
                               const measure::TimedAnswer& answer,
                               const process::Limits& limits);

 private:
  const race::Race& race_for(const Problem& problem, Seconds own_time,
                             process::Limits limits);

  bool quick_;
  std::map<const Problem*, race::Race> races_;
};

}  // namespace memolab::judge
