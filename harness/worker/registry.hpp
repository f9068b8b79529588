// The solvers linked into this program: each variant, on each of its maps.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/input/game.hpp"

namespace memolab::worker {

struct RegisteredSolver {
  std::string id;  // game/variant, game/variant/map or game/variant/map+setup
  Game game;
  std::int64_t largest;
  bool (*wins)(Input);
  std::vector<int> (*winning_moves)(Input);
  std::uint64_t (*bytes_needed)(
      Input);  // 0 if the variant can't tell in advance.
};

const std::vector<RegisteredSolver>& registry();
void add_to_registry(RegisteredSolver solver);

}  // namespace memolab::worker
