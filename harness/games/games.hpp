// The two games, and what they add to results that every problem has.
#pragma once

#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/trace/trace.hpp"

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

// For the text of a table fill: the heaps that are held, or the layers of sets.
trace::Margins margins_of(const trace::Trace& trace);

}  // namespace memolab::games
