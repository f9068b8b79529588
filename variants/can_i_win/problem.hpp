// Can I Win: all that the harness knows about it.
#pragma once

#include <algorithm>
#include <array>

#include "variants/can_i_win/rules.hpp"
#include "variants/game.hpp"

namespace memolab::can_i_win {

struct Problem {
  static constexpr auto kTitle = "Can I Win";
  static constexpr auto kStatement =
      "Two players take turns picking an unused number from 1 to n. Whoever "
      "brings the sum to the total or beyond wins. Can the first player win?";
  static constexpr int kLeetCode = 464;
  static constexpr auto kMethod = "canIWin";
  static constexpr int kMostN = 20, kMostTotal = 300;

  using Input = std::tuple<int, int>;
  using Answer = bool;

  static std::vector<Parameter> parameters() {
    return {{"n", {1, kMostN}, {}, {"maxChoosableInteger", "max"}},
            {"total", {0, kMostTotal}, {}, {"desiredTotal", "target", "goal"}}};
  }

  static std::string why_invalid(int n, int /*total*/) {
    return n < 1 ? "n must be at least 1" : "";
  }

  static std::int64_t size(int n, int /*total*/) { return n; }

  // Cost depends wildly on the total. For even n up to 22 this is the total on
  // which the memo variants make the most calls; elsewhere it is about the same
  // share of 1 + ... + n as 132 is for n = 20, and a multiple of n + 1.
  static Input generate(std::int64_t n, Random& /*random*/) {
    constexpr std::array<int, 12> kHardest{0,  3,  9,  14,  22,  37,
                                           56, 69, 90, 117, 132, 167};
    if (n % 2 == 0 && n <= 22) return {n, kHardest.at(n / 2)};
    return {n, (n * 66 + 105) / 210 * (n + 1)};
  }

  static std::vector<Input> small() {
    std::vector<Input> inputs;
    for (int n = 1; n <= 8; ++n) {
      for (int total = 0; total <= sum_up_to(n) + 2; ++total)
        inputs.emplace_back(n, total);
    }
    return inputs;
  }

  // A game that ends at once or can't end needs no search. The totals at the
  // ends of those ranges come first, with a short search that uses n itself.
  static std::vector<Input> edges() {
    std::vector<Input> inputs;
    for (int inward = 0; inward <= kMostTotal / 2; ++inward) {
      for (int n = 1; n <= kMostN; ++n) {
        const auto add_ends = [&](int least, int most) {
          if (least + inward <= most - inward)
            inputs.insert(inputs.end(),
                          {{n, least + inward}, {n, most - inward}});
        };
        if (inward == 0) inputs.emplace_back(n, 2 * n + 2);
        add_ends(0, n + 1);
        add_ends(static_cast<int>(sum_up_to(n)) + 1, kMostTotal);
      }
    }
    return inputs;
  }

  static std::vector<Input> hard() {
    return {{kMostN, 132}, {kMostN, 158}, {kMostN, 210}, {kMostN, 79}};
  }

  template <class Variant>
  static bool ask(int n, int total) {
    return first_player_wins<Variant>(n, total);
  }

  // The rest is optional.

  // Losses and wins, none of which plain recursion can finish.
  static std::vector<Input> large() {
    return {{18, 150}, {19, 190}, {18, 171}, {17, 140},
            {19, 145}, {19, 170}, {20, 132}, {20, 160}};
  }

  using Witness = game::Moves;

  template <class Variant>
  static std::pair<bool, Witness> witness(int n, int total) {
    const Witness moves = winning_moves<Variant>(n, total);
    return {!moves.empty(), moves};
  }

  static std::string conclusion(bool /*won*/, const Witness& moves, int n,
                                int total) {
    if (total <= sum_up_to(n)) return game::conclusion(moves, "picking");
    return "the first player can't win: all the numbers add up to " +
           std::to_string(sum_up_to(n));
  }

  // With an even n, the second player answers i with n + 1 - i.
  static std::optional<bool> known(int n, int total) {
    if (total <= n) return true;
    if (n % 2 == 0 && total % (n + 1) == 0) return false;
    return std::nullopt;
  }

  // Steps of two in n keep who wins the same, and cost depends on that as much
  // as on size. Neighbouring totals can differ tenfold, so each n has three.
  static std::vector<Input> smaller(int n, int total) {
    std::vector<Input> inputs;
    for (int less = 4 + n % 2; less < std::min(n, 40); less += 2) {
      for (const int offset : {0, 1, 2})
        inputs.emplace_back(less,
                            total * sum_up_to(less) / sum_up_to(n) + offset);
    }
    return inputs;
  }

  using Subproblem = Set;

  static Set subproblem(const Flags& used) {
    Set set = 0;
    for (int number = 1; number < std::ssize(used); ++number) {
      if (used[number]) set |= bit(number);
    }
    return set;
  }

  static std::string label(Set used, int n, int total) {
    std::string numbers;
    for (int number = 1; number <= n; ++number) {
      if (used & bit(number))
        numbers += (numbers.empty() ? "" : ",") + std::to_string(number);
    }
    const int remaining = total - sum_of(used);
    return "used {" + numbers + "}, " +
           (remaining > 0 ? std::to_string(remaining) + " to go"
                          : "total reached");
  }

  static std::string move(Set from, Set to, int /*n*/, int /*total*/) {
    return "pick " + std::to_string(sum_of(to) - sum_of(from));
  }

  static Details details() {
    return game::with_outcomes(
        {.description = "n = {}, total {}",
         .size_name = "n",
         .subproblem = "A position: the numbers used so far. Can the player to "
                       "move win from it?",
         .recurrence = "A position is a win for the player to move if some "
                       "pick leaves the opponent a loss.",
         .base_cases =
             "If the sum has reached the total, the player to move has lost.",
         .remark = "We know of no closed form for Can I Win.",
         .example = "10 40",
         .drawn = {"4 9", "4 8", "5 10", "5 11"},
         .tabled = "3 4",
         .takes_the_least = true,
         .counted = {"20 142", "20 63"},
         // A win, a total that takes every number, and one out of reach.
         .paths = {"12 50", "12 78", "12 79"},
         .sizes = {.tracked = 12,
                   .tracked_naive = 10,
                   .naive = 14,
                   .quick = {6, 8, 10, 12, 14, 16, 18, 20},
                   .full = {22, 24, 26, 28, 30, 32, 34, 36},
                   .maps = {12},
                   .full_maps = {20},
                   .many = 16,
                   .traced = kLargestInSet},
         .tries_every_order = true,
         .row = "20 21",
         .row_end = sum_up_to(kMostN)});
  }
};

}  // namespace memolab::can_i_win
