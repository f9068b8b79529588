// Naive recursion
class Solution {
  private static final int NO_WAY = 1_000_000;

  public int coinChange(int[] coins, int amount) {
    int count = fewest(coins, amount);
    return count == NO_WAY ? -1 : count;
  }

  private int fewest(int[] coins, int rest) {
    if (rest == 0)
      return 0;
    int best = NO_WAY;
    for (int coin : coins) {
      if (coin > rest)
        continue;
      best = Math.min(best, 1 + fewest(coins, rest - coin));
    }
    return best;
  }
}
