// The two games and their inputs.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace memolab {

enum class Game { kCanIWin, kNim };

inline constexpr std::array<Game, 2> kGames{Game::kCanIWin, Game::kNim};

// Ordered smallest first: by size, then by total.
struct Input {
  std::int64_t size = 0;   // n, or the stones in the heap.
  std::int64_t total = 0;  // Can I Win only.

  // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the generated code.
  auto operator<=>(const Input&) const = default;
};

std::string name_of(Game game);   // can_i_win
std::string title_of(Game game);  // Can I Win
Game parse_game(std::string_view typed);

// `command` is what the user typed before the numbers, for the suggestion.
Input parse_input(Game game, const std::vector<std::string>& words,
                  std::string_view command);

// Throws BadInput if the input is beyond `largest`, the limit of `variant`.
void require_size(Game game, Input input, std::int64_t largest,
                  std::string_view variant);

std::vector<std::int64_t> numbers_of(Game game, Input input);
std::string as_typed(Game game, Input input);  // 20 132
std::string describe(Game game, Input input);  // n = 20, total 132

// Folds one more answer into a checksum, which starts at 0.
constexpr std::uint32_t with_answer(std::uint32_t checksum, bool won) {
  return 3 * checksum + won;
}

}  // namespace memolab
