// Which inputs a solution is tried on.
#pragma once

#include <vector>

#include "harness/input/game.hpp"

namespace memolab::judge {

struct TestPlan {
  std::vector<std::vector<Input>> small;  // The same inputs, in several orders.
  std::vector<Input> hard;
  std::vector<Input>
      cheap;  // Of every size; any first part has every size too.
  std::vector<Input> sanitized;
  std::vector<Input> wide;  // Smallest first. Of Can I Win, every input.
};

TestPlan test_plan_of(Game game);

}  // namespace memolab::judge
