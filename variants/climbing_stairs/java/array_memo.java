// Array memo
class Solution {
  private static final int UNKNOWN = 0;
  private int[] memo;

  public int climbStairs(int n) {
    memo = new int[n + 1];
    return ways(n);
  }

  private int ways(int stairs) {
    if (stairs <= 1)
      return 1;
    if (memo[stairs] != UNKNOWN)
      return memo[stairs];
    memo[stairs] = ways(stairs - 1) + ways(stairs - 2);
    return memo[stairs];
  }
}
