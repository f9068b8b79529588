// Iterative DP
class Solution {
  private static final int NO_WAY = 1_000_000;

  public int coinChange(int[] coins, int amount) {
    int[] fewest = new int[amount + 1];
    for (int rest = 1; rest <= amount; ++rest) {
      int best = NO_WAY;
      for (int coin : coins) {
        if (coin > rest)
          continue;
        best = Math.min(best, 1 + fewest[rest - coin]);
      }
      fewest[rest] = best;
    }
    return fewest[amount] == NO_WAY ? -1 : fewest[amount];
  }
}
