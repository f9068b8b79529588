// Expected answers, from each game's fastest variant, which `check` vouches
// for.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/base/progress.hpp"
#include "harness/input/game.hpp"

namespace memolab::measure {

std::vector<bool> expected_answers(Game game, const std::vector<Input>& inputs,
                                   const Progress& progress = no_progress);

std::uint32_t checksum_of(const std::vector<bool>& answers);

// Throws BadInput if the solver knows in advance that the input won't fit.
void require_room(const std::string& solver, Game game, Input input);

}  // namespace memolab::measure
