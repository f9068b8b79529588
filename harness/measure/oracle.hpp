// Expected answers, from each game's fastest variant, which `check` vouches
// for.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "harness/base/progress.hpp"
#include "harness/input/game.hpp"
#include "harness/measure/workers.hpp"

namespace memolab::measure {

std::vector<bool> expected_answers(Game game, const std::vector<Input>& inputs,
                                   const Progress& progress = no_progress);

// What a timer must get from solving these inputs.
std::uint32_t expected_checksum(Game game, const std::vector<Input>& inputs);

// Nearly every timed input is a loss, so a timing is accepted only if the
// solver is also right on small wins and losses, and on the opposite answer at
// the size of the task's first input.
std::optional<process::Failure> verify(Game game, Task task);

// Throws BadInput if the solver knows in advance that the input won't fit.
void require_room(const std::string& solver, Game game, Input input);

}  // namespace memolab::measure
