// A user's table of inputs and expected answers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/input/game.hpp"

namespace memolab::check {

struct Case {
  int line = 0;
  Input input;
  bool first_player_wins = false;
};

struct Cases {
  std::string file;
  Game game = Game::kCanIWin;
  std::vector<Case> rows;
};

// Works out the game from the columns, unless it is given. Throws BadInput,
// naming the line, for a row that it can't read.
Cases parse_cases(std::string_view bytes, const std::string& file,
                  std::optional<Game> game);

}  // namespace memolab::check
