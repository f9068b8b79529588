// Array memo
import java.util.Arrays;

class Solution {
  private static final int NO_WAY = 1_000_000;
  private static final int UNKNOWN = -1;
  private int[] memo;

  public int coinChange(int[] coins, int amount) {
    memo = new int[amount + 1];
    Arrays.fill(memo, UNKNOWN);
    int count = fewest(coins, amount);
    return count == NO_WAY ? -1 : count;
  }

  private int fewest(int[] coins, int rest) {
    if (rest == 0)
      return 0;
    if (memo[rest] != UNKNOWN)
      return memo[rest];
    int best = NO_WAY;
    for (int coin : coins) {
      if (coin > rest)
        continue;
      best = Math.min(best, 1 + fewest(coins, rest - coin));
    }
    return memo[rest] = best;
  }
}
