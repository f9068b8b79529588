// Coin Change: all that the harness knows about it.
#pragma once

#include "variants/coin_change/rules.hpp"
#include "variants/problem.hpp"

namespace memolab::coin_change {

struct Problem {
  static constexpr auto kTitle = "Coin Change";
  static constexpr auto kStatement =
      "What is the fewest coins that make the amount, or -1 if none do? Each "
      "kind of coin may be used any number of times.";
  static constexpr int kLeetCode = 322;
  static constexpr auto kMethod = "coinChange";
  static constexpr int kMostKinds = 12, kMostCoin = 2147483647,
                       kMostAmount = 10'000;

  using Input = std::tuple<Coins, int>;
  using Answer = int;

  static std::vector<Parameter> parameters() {
    return {
        {.name = "coins", .values = {1, kMostCoin}, .length = {1, kMostKinds}},
        {.name = "amount",
         .values = {0, kMostAmount},
         .other_names = {"target"}}};
  }

  static std::string why_invalid(const Coins& coins, int /*amount*/) {
    return std::count(coins.begin(), coins.end(), 0) > 0
               ? "a coin must be worth at least 1"
               : "";
  }

  static std::int64_t size(const Coins& /*coins*/, int amount) {
    return amount;
  }

  static Input generate(int amount, Random& /*random*/) {
    return {{3, 7, 11, 25, 40}, amount};
  }

  // Up to three kinds of the coins 1 to 6.
  static std::vector<Input> small() {
    std::vector<Input> inputs;
    for (int amount = 0; amount <= 12; ++amount) {
      for (unsigned kinds = 1; kinds < 1 << 6; ++kinds) {
        Coins coins;
        for (int coin = 1; coin <= 6; ++coin) {
          if (kinds >> (coin - 1) & 1) coins.push_back(coin);
        }
        if (coins.size() <= 3) inputs.emplace_back(coins, amount);
      }
    }
    return inputs;
  }

  static std::vector<Input> edges() {
    std::vector<Input> inputs;
    for (const int amount : {0, 1, 2, 255, 256, kMostAmount - 1, kMostAmount}) {
      for (const Coins& coins :
           std::vector<Coins>{{1},
                              {2},
                              {kMostCoin},
                              {1, kMostCoin},
                              {kMostCoin, 2},
                              {3, 3},
                              {kMostAmount},
                              {kMostAmount + 1, kMostAmount - 1, 1},
                              {65537, 2},
                              {kMostAmount / 2, kMostAmount / 2 + 1}}) {
        inputs.emplace_back(coins, amount);
      }
    }
    return inputs;
  }

  static std::vector<Input> hard() {
    return {
        {{186, 419, 83, 408}, 6249},
        {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, kMostAmount},
        {{24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2}, kMostAmount - 1},
        {{411, 412, 413, 414, 415, 416, 417, 418, 419, 420, 421, 422}, 9864}};
  }

  template <class Variant>
  static int ask(const Coins& coins, int amount) {
    return fewest_coins<Variant>(coins, amount);
  }

  // The rest is optional.

  // Taking the largest coin first is wrong on most of these.
  static std::vector<Input> large() {
    std::vector<Input> inputs{{{3, 7, 11, 25, 40}, 489},
                              {{1, 15, 25}, 2030},
                              {{5, 306, 188, 467, 494}, 7047},
                              {{6, 9, 20, 21}, 8002}};
    for (const Input& input : hard()) inputs.push_back(input);
    return inputs;
  }

  // Coins of any scale and order, some with a common factor or far too large.
  static Input vary(int amount, Random& random) {
    const int factor = random.between(0, 3) == 0 ? random.between(2, 7) : 1;
    const int most = 4 << random.between(0, 11);
    Coins coins(random.between(1, kMostKinds));
    for (int& coin : coins) {
      coin = random.between(0, 24) == 0
                 ? kMostCoin - random.between(0, kMostAmount)
                 : factor * random.between(1, most);
    }
    return {coins, amount};
  }

  using Witness = Coins;
  static constexpr int kMostListed = 1'000'000;

  template <class Variant>
  static std::pair<int, Coins> witness(const Coins& coins, int amount) {
    Variant variant(coins, amount);
    const int count = variant.fewest(amount);
    if (count > kMostListed) return {count == kNoWay ? -1 : count, {}};
    return {count, coins_to_pay(variant, coins, amount)};
  }

  static std::string conclusion(int count, const Coins& paid,
                                const Coins& /*coins*/, int amount) {
    if (count < 0)
      return "no coins add up to " + std::to_string(amount) +
             ", so the answer is -1";
    std::string text = "the least number of coins is " + std::to_string(count);
    if (count > kMostListed) return text + ", too many to list";
    for (auto first = paid.begin(); first != paid.end();) {
      const auto times = count <= 5 ? 1 : std::count(first, paid.end(), *first);
      text += first == paid.begin() ? ": " : " + ";
      if (times > 1) text += std::to_string(times) + " × ";
      text += std::to_string(*first);
      first += times;
    }
    return text;
  }

  static std::vector<Input> smaller(const Coins& coins, int amount) {
    std::vector<Input> inputs;
    for (int less = 8; less < amount; less += 1 + less / 8)
      inputs.emplace_back(coins, less);
    return inputs;
  }

  using Subproblem = int;

  static std::string label(int rest, const Coins& /*coins*/, int /*amount*/) {
    return "amount " + std::to_string(rest);
  }

  static std::string move(int from, int to, const Coins& /*coins*/,
                          int /*amount*/) {
    return "a coin of " + std::to_string(from - to);
  }

  static int cost(int /*from*/, int /*to*/, const Coins& /*coins*/,
                  int /*amount*/) {
    return 1;
  }

  static std::string value_text(int count) {
    return count == kNoWay ? "no way" : std::to_string(count);
  }

  static Details details() {
    return {
        .description = "coins {}, amount {}",
        .size_name = "amount",
        .subproblem = "fewest(amount): the fewest coins that make that amount.",
        .recurrence =
            "fewest(amount) is 1 more than the least of fewest(amount - "
            "coin), over the coins that fit.",
        .base_cases =
            "Amount 0 needs no coin. If no coin fits, there is no way.",
        .example = "[1,3,4] 6",
        .instructive = "[186,419,83,408] 6249",
        .drawn = {"[1,3,4] 6", "[2,3] 9", "[2,4] 9"},
        .tabled = "[1,3,4] 10",
        .takes_the_least = true,
        // No way at all, and coins that leave most amounts out.
        .paths = {"[2,4] 999", "[186,419,83,408] 6249"},
        .sizes = {.tracked_naive = 60,
                  .naive = 100,
                  .quick = {20, 40, 60, 80, 1000, 100'000},
                  .full = {100, 1'000'000, 10'000'000},
                  .maps = {1000},
                  .many = 100'000}};
  }
};

}  // namespace memolab::coin_change
