// The period of a take-away game with any set of moves.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/base/json.hpp"

namespace memolab::games {

inline constexpr std::int64_t kLargestMove = 1000;
inline constexpr std::size_t kMostMoves = 64;
inline constexpr std::int64_t kDefaultSteps = 10'000'000;
inline constexpr std::int64_t kMostSteps = 500'000'000;

struct TakeAway {
  std::vector<std::int64_t> moves;  // Ascending.
  bool misere = false;              // The player who can't move wins.
};

TakeAway nim_rules();

struct Pattern {
  TakeAway game;
  std::int64_t steps = 0;
  std::int64_t preperiod = 0;
  std::int64_t period = 0;  // 0 if none showed within the steps.
  std::vector<std::int64_t> losing_residues{};  // From the preperiod on.
  std::vector<std::int64_t> early_losses{};     // Before it.
  std::vector<bool> wins{};                     // Of the first few heaps.
};

// From "1,3,4" or "1-3,7". Throws BadInput past the limits above.
std::vector<std::int64_t> parse_moves(const std::string& text);

Pattern find_pattern(const TakeAway& game,
                     std::int64_t most_steps = kDefaultSteps);

std::string formula_of(const Pattern& pattern);
std::string as_text(const Pattern& pattern);
Json as_json(const Pattern& pattern);

}  // namespace memolab::games
