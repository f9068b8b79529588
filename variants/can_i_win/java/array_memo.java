// Array memo
class Solution {
  private static final byte UNKNOWN = 0, LOSS = 1, WIN = 2;
  private byte[] memo;

  public boolean canIWin(int n, int total) {
    if (total > n * (n + 1) / 2)
      return false;
    memo = new byte[1 << n];
    return total == 0 || wins(n, 0, total);
  }

  private boolean wins(int n, int used, int remaining) {
    if (remaining <= 0)
      return false;
    if (memo[used] != UNKNOWN)
      return memo[used] == WIN;
    boolean won = false;
    for (int pick = 1; pick <= n && !won; ++pick) {
      int bit = 1 << (pick - 1);
      if ((used & bit) != 0)
        continue;
      won = !wins(n, used | bit, remaining - pick);
    }
    memo[used] = won ? WIN : LOSS;
    return won;
  }
}
