// Iterative DP
class Solution {
  public int climbStairs(int n) {
    int[] ways = new int[n + 1];
    ways[0] = ways[1] = 1;
    for (int stairs = 2; stairs <= n; ++stairs) {
      ways[stairs] = ways[stairs - 1] + ways[stairs - 2];
    }
    return ways[n];
  }
}
