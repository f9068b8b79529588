// What the class plays with and watches. web/types.js describes each.
#pragma once

#include "harness/base/json.hpp"
#include "harness/input/game.hpp"

namespace memolab::lesson {

Json strategy_of(Game game);
Json trees_of(Game game);
Json key_costs();
Json nim_animations();

}  // namespace memolab::lesson
