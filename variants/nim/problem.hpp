// Nim: all that the harness knows about it.
#pragma once

#include "variants/game.hpp"
#include "variants/nim/rules.hpp"

namespace memolab::nim {

struct Problem {
  static constexpr auto kTitle = "Nim";
  static constexpr auto kStatement =
      "Two players take turns removing 1, 2 or 3 stones from a heap. Whoever "
      "takes the last one wins. Can the first player win?";
  static constexpr int kLeetCode = 292;
  static constexpr auto kMethod = "canWinNim";
  static constexpr Heap kMostStones = 2147483647;

  using Input = std::tuple<Heap>;
  using Answer = bool;

  static std::vector<Parameter> parameters() {
    return {{"stones", {1, kMostStones}, {}, {"n", "heap"}}};
  }

  static std::int64_t size(Heap stones) { return stones; }

  static Input generate(Heap stones, Random& /*random*/) { return stones; }

  static std::vector<Input> small() {
    std::vector<Input> inputs;
    for (Heap stones = 0; stones <= 32; ++stones) inputs.emplace_back(stones);
    return inputs;
  }

  static std::vector<Input> edges() {
    return {63, 64, 1000, 65536, kMostStones - 3};
  }

  // 100 comes before the large heaps so that exponential time is seen as TLE,
  // not hidden by the stack overflow that it would also meet.
  static std::vector<Input> hard() { return {100, 1'000'000, kMostStones}; }

  template <class Variant>
  static bool ask(Heap stones) {
    return first_player_wins<Variant>(stones);
  }

  // The rest is optional.

  // A loss and a win of each size.
  static std::vector<Input> large() {
    return {100,       101,       5000,          5002,
            1'000'000, 1'000'003, 1'348'820'612, kMostStones};
  }

  using Witness = game::Moves;

  template <class Variant>
  static std::pair<bool, Witness> witness(Heap stones) {
    const Witness moves = winning_moves<Variant>(stones);
    return {!moves.empty(), moves};
  }

  static std::string conclusion(bool /*won*/, const Witness& moves,
                                Heap /*stones*/) {
    return game::conclusion(moves, "taking");
  }

  template <class Wins>
  static bool by_recurrence(Heap stones, const Wins& wins) {
    for (int take = 1; take <= kMostTaken && take <= stones; ++take) {
      if (take == stones || !wins(stones - take)) return true;
    }
    return false;
  }

  // Whole rounds of play keep who wins the same.
  static std::vector<Input> smaller(Heap stones) {
    constexpr Heap kRound = kMostTaken + 1;
    std::vector<Input> inputs;
    for (Heap base = 2 * kRound; base < stones - kRound && base < Heap{1} << 40;
         base += base < 64 ? kRound : base) {
      inputs.emplace_back(base + stones % kRound);
    }
    return inputs;
  }

  using Subproblem = Heap;

  static std::string move(Heap from, Heap to, Heap /*stones*/) {
    return "take " + std::to_string(from - to);
  }

  static Details details() {
    return game::with_outcomes(
        {.other_names = {"nim_game"},
         .description = "{} stone(s)",
         .size_name = "stones",
         .subproblem =
             "A heap of some size. Can the player to move win from it?",
         .recurrence = "A heap is a win for the player to move if one of the "
                       "three below it is a loss.",
         .base_cases =
             "An empty heap is a loss. A heap of 1 to 3 is a win: take it all.",
         .example = "12",
         .instructive = "1348820612",
         .drawn = {"7", "6", "8"},
         .tabled = "10",
         .takes_the_least = true,
         .counted = {"9999", "10000"},
         .paths = {"1001"},  // A win.
         // The recursive memos have the stack for the standard size.
         .sizes = {
             .standard = 10'000,
             .tracked_naive = 24,
             .naive = 40,
             .quick = {8, 16, 24, 32, 100, 1000, 10'000, 1'000'000, 10'000'000},
             .full = {40, 44, 50'000, 100'000'000, 1'000'000'000, kMostStones},
             .maps = {10'000}}});
  }
};

}  // namespace memolab::nim
