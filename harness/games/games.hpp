// The two games.
#pragma once

#include "harness/catalog/catalog.hpp"

namespace memolab::games {

inline const Problem& can_i_win_game() {
  return catalog::choose_problem("can_i_win");
}
inline const Problem& nim_game() { return catalog::choose_problem("nim"); }

inline std::vector<const Problem*> both() {
  return {&can_i_win_game(), &nim_game()};
}

inline bool is_game(const Problem& problem) {
  return &problem == &can_i_win_game() || &problem == &nim_game();
}

}  // namespace memolab::games
