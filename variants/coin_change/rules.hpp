// Coin Change: the two questions that any variant can answer.
//
// A variant is a class built from (coins, amount). Its fewest(rest) gives the
// fewest coins that make any amount up to that one, or kNoWay.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace memolab::coin_change {

using Coins = std::vector<int>;  // Each at least 1.

inline constexpr int kLargestAmount = 1'000'000'000;
inline constexpr int kNoWay = kLargestAmount + 1;  // Worse than any count.

// -1 if there is no way.
template <class Variant>
int fewest_coins(const Coins& coins, int amount) {
  const int count = Variant(coins, amount).fewest(amount);
  return count == kNoWay ? -1 : count;
}

// One best way to pay, largest coins first. If some best way has k of a coin,
// one has k - 1 too, so the most that can be taken is found by halving.
template <class Variant>
Coins coins_to_pay(Variant& variant, Coins coins, int amount) {
  std::sort(coins.begin(), coins.end(), std::greater());
  Coins paid;
  int count = variant.fewest(amount);
  for (const int coin : count == kNoWay ? Coins{} : coins) {
    int taken = 0;
    for (int most = std::min(count, amount / coin); taken < most;) {
      const int middle = most - (most - taken) / 2;
      if (variant.fewest(amount - middle * coin) == count - middle) {
        taken = middle;
      } else {
        most = middle - 1;
      }
    }
    paid.insert(paid.end(), taken, coin);
    amount -= taken * coin;
    count -= taken;
  }
  return paid;
}

}  // namespace memolab::coin_change
