#include "harness/input/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

#include "harness/base/error.hpp"
#include "harness/base/units.hpp"
#include "harness/input/names.hpp"
#include "harness/input/numbers.hpp"

namespace memolab {

std::string name_of(Game game) {
  return game == Game::kNim ? "nim" : "can_i_win";
}

std::string title_of(Game game) {
  return game == Game::kNim ? "Nim" : "Can I Win";
}

Game parse_game(std::string_view typed) {
  const std::string name = squash(typed);
  if (name == "464") return Game::kCanIWin;
  if (name == "292" || name == "nimgame") return Game::kNim;
  return kGames.at(choose_name(typed, {"can_i_win", "nim"}, "game"));
}

Input parse_input(Game game, const std::vector<std::string>& words,
                  std::string_view command) {
  const bool nim = game == Game::kNim;
  const std::string example =
      fmt::format("{} {}", command, nim ? "12" : "10 40");
  if (words.size() != (nim ? 1U : 2U)) {
    constexpr std::array<const char*, 3> kFew{"none", "one", "two"};
    throw BadInput(
        fmt::format("{} takes {}, but got {}", name_of(game),
                    nim ? "one number, the stones" : "two numbers, n and total",
                    words.size() < kFew.size() ? kFew.at(words.size())
                                               : std::to_string(words.size())),
        example);
  }
  if (nim) return {parse_count(words[0])};
  const Input input{parse_count(words[0]), parse_count(words[1])};
  if (input.size == 0) throw BadInput("n must be at least 1", example);
  if (input.total > std::numeric_limits<int>::max()) {
    throw BadInput(
        "the total can be at most 2^31-1, but is " + format_count(input.total),
        example);
  }
  return input;
}

void require_size(Game game, Input input, std::int64_t largest,
                  std::string_view variant) {
  if (input.size <= largest) return;
  const char* what = game == Game::kNim ? "heaps" : "n";
  throw BadInput(
      fmt::format("{} takes {} up to {}, but got {}", variant, what,
                  format_count(largest), format_count(input.size)),
      "a smaller input; `memolab list` gives each variant's largest");
}

std::vector<std::int64_t> numbers_of(Game game, Input input) {
  if (game == Game::kNim) return {input.size};
  return {input.size, input.total};
}

std::string as_typed(Game game, Input input) {
  return fmt::format("{}", fmt::join(numbers_of(game, input), " "));
}

std::string describe(Game game, Input input) {
  if (game == Game::kNim) return count_of(input.size, "stone");
  return fmt::format("n = {}, total {}", input.size, input.total);
}

}  // namespace memolab
